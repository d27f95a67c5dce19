"""The app for a desk: behind nginx, with a password, and in another site's frame."""

import socket
import ssl
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from benchmarks.driving import PATIENCE_MS, go_to, open_photo, send_photo, unfold
from benchmarks.servers import free_port, listening
from splicecore.cli.serve import PASSWORD
from splicecore.imaging.encoding import encode
from tests.browser.conftest import DESKTOP
from tests.browser.nginx import APP_HOST, FRAMING_HOST, NGINX, nginx
from tests.synthetic import spliced_photo
from ui.host.gate import COOKIE

pytestmark = [
    pytest.mark.skipif(not NGINX, reason="nginx is not installed"),
    pytest.mark.filterwarnings("ignore:Unverified HTTPS"),
]
PHRASE = "a phrase that the desk shares"


@dataclass
class Desk:
    port: int
    log: Path

    @property
    def origin(self):
        return f"https://{APP_HOST}:{self.port}"

    def ask(self, method, path, headers=None, **options):
        """As a program would, which does not know the names under localhost."""
        with requests.Session() as http:
            http.trust_env = False
            url = f"https://127.0.0.1:{self.port}/splicecheck/{path}"
            headers = {"Host": urlsplit(self.origin).netloc, **(headers or {})}
            return http.request(method, url, headers=headers, verify=False, **options)

    def new_pass(self):
        answer = self.ask("POST", "", data={"password": PHRASE}, allow_redirects=False)
        return {"Cookie": answer.headers["Set-Cookie"].partition(";")[0]}

    def open_stream(self, headers, host=APP_HOST):
        trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        with connect(
            f"wss://{host}:{self.port}/splicecheck/_stcore/stream",
            sock=socket.create_connection(("127.0.0.1", self.port)),
            ssl=trusting,
            origin=self.origin,
            additional_headers=headers,
        ):
            pass


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder, port, app_port = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    desk = Desk(port, folder / "log")
    command = [sys.executable, "-c", "from splicecore.cli import main; main()"]
    command += [f"--port={app_port}", f"--public-url={desk.origin}/splicecheck"]
    with listening(command, app_port, **{PASSWORD: PHRASE}), nginx(folder, port, app_port, "3m"):
        yield desk


@pytest.fixture
def tab(browser, desk):
    def is_foreign(address):
        return urlsplit(address).port != desk.port

    with browser.new_context(ignore_https_errors=True, **DESKTOP) as context:
        context.set_default_timeout(PATIENCE_MS / 3)
        faults = []
        context.route(is_foreign, lambda route: (faults.append(route.request.url), route.abort()))
        context.on("weberror", lambda error: faults.append(error.error))
        yield context.new_page()
        assert not faults


def sign_in(page, password):
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()


def saved(tab, button):
    with tab.expect_download() as started:
        button.first.click()
    return started.value


def test_a_framed_visitor_signs_in_uploads_a_photo_and_downloads_its_report(desk, tab):
    tab.goto(f"https://{FRAMING_HOST}:{desk.port}/")
    (frame,) = tab.main_frame.child_frames
    sign_in(frame, "a guess")
    expect(frame.get_by_role("alert")).to_contain_text("That is not the password")
    sign_in(frame, PHRASE)
    frame.get_by_role("link", name="Check a photo").wait_for()
    open_photo(frame, "фото.png", encode(spliced_photo(), "PNG"))
    unfold(frame, "Report for your editor")
    report = saved(tab, frame.get_by_role("button", name="Download the report"))
    assert "фото.png" in report.path().read_text("utf-8")

    send_photo(frame, "large.png", bytes(4 * 2**20))
    expect(frame.locator(".refusal")).to_contain_text("A proxy in front")
    go_to(frame, "Compare")
    mask = saved(tab, frame.get_by_role("button", name="Download mask"))
    assert mask.path().read_bytes().startswith(b"\x89PNG")
    assert mask.suggested_filename == "фото-gu-mask.png"
    assert "temporary file" not in desk.log.read_text()

    tab.goto(f"{desk.origin}/splicecheck")  # The pass holds within that one site's frame.
    expect(tab.get_by_label("Password")).to_be_visible()


def test_without_the_password_there_is_no_page_upload_download_or_connection(desk, tab):
    uploads = []
    tab.on("request", lambda sent: sent.method == "PUT" and uploads.append(sent))
    tab.goto(f"{desk.origin}/splicecheck/Compare")
    sign_in(tab, PHRASE)
    tab.get_by_role("link", name="Check a photo").wait_for()
    open_photo(tab, "tip.png", encode(spliced_photo(), "PNG"))
    mask = saved(tab, tab.get_by_role("button", name="Download mask"))
    media, upload = (url.partition("/splicecheck/")[2] for url in (mask.url, uploads[0].url))
    cookies = {cookie["name"]: cookie["value"] for cookie in tab.context.cookies()}
    token = cookies["_streamlit_xsrf"]
    xsrf = {"X-Xsrftoken": token, "Cookie": f"_streamlit_xsrf={token}"}
    signed_in = xsrf | {"Cookie": f"{xsrf['Cookie']}; {COOKIE}={cookies[COOKIE]}"}

    fetched = desk.ask("GET", media, signed_in)
    assert fetched.content == mask.path().read_bytes()
    assert fetched.headers["Cache-Control"] == "no-store"
    file = {"files": {"file": ("a.png", b"any")}}
    for method, path, options in (
        ("GET", media, {}),
        ("GET", "", {}),
        ("GET", "Triage", {}),
        ("GET", "_stcore/host-config", {}),
        ("GET", "_stcore/metrics", {}),
        ("PUT", upload, file),
    ):
        assert desk.ask(method, path, signed_in, **options).ok, path
        refused = desk.ask(method, path, xsrf, **options)
        assert refused.status_code == 403 and 'type="password"' in refused.text, path
    with pytest.raises(InvalidStatus, match="403"):
        desk.open_stream({})
    assert desk.ask("GET", "_stcore/health").text == "ok"


def test_the_other_protections_stay_on_for_those_who_have_it(desk):
    signed_in = desk.new_pass()
    desk.open_stream(signed_in)
    with pytest.raises(InvalidStatus, match="403"):
        desk.open_stream(signed_in, host="other.localhost")
    forged = desk.ask("PUT", "_stcore/upload_file/a/b", signed_in, files={"file": b"any"})
    assert forged.status_code == 403 and "XSRF" in forged.text
