"""The app under a base URL path, behind a proxy on another port."""

import pytest
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, send_photo, settle
from benchmarks.servers import running_app
from splicecore.imaging.encoding import encode
from tests.browser.relay import relay_to
from tests.synthetic import spliced_photo

BASE = "tools/splicecheck"


@pytest.fixture
def public_url():
    with running_app(BASE) as app, relay_to(app.url) as relay:
        yield relay.url


def test_upload_pages_and_downloads_stay_under_the_base_path(public_url, new_page):
    page, strays = new_page(public_url), []
    page.on("request", lambda sent: sent.url.startswith(public_url) or strays.append(sent.url))
    page.goto("Compare")
    open_photo(page, "photo.png", encode(spliced_photo(), "PNG"))
    expect(page.locator(".js-plotly-plot image")).to_have_count(4)
    assert download(page, "Download mask").startswith(b"\x89PNG")
    page.get_by_role("button", name="Box the largest region").first.click()
    expect(page.locator(".upper-canvas")).to_be_visible()
    settle(page)
    assert page.url == f"{public_url}/Box"
    go_to(page, "Check a photo")
    expect(page.get_by_role("heading", level=2)).to_be_visible()
    assert [url for url in strays if url.startswith("http")] == []


def test_an_upload_that_is_refused_on_its_way_gets_its_cause(page):
    page.goto("")
    for status, cause in {413: "A proxy in front", 403: "shown inside another site"}.items():
        settle(page)
        page.route("**/upload_file/**", lambda route, _, code=status: route.fulfill(status=code))
        send_photo(page, "photo.png", b"any")
        expect(page.locator(".refusal")).to_contain_text(cause)
