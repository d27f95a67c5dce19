"""The gate in front of a stand-in for Streamlit. tests/browser/test_nginx.py has the real one."""

import time

import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient
from streamlit.testing.v1 import AppTest

from splicecore.base.paths import ROOT
from splicecore.cli.serve import PASSWORD
from ui.host.gate import COOKIE, GUESSES_A_MINUTE, VALID_SECONDS, Gate

PHRASE = "caf\N{LATIN SMALL LETTER E WITH ACUTE} & a long+phrase"


def visitor(password=PHRASE, **cookies):
    gate = Gate(PlainTextResponse("inside"), password, None)
    return TestClient(gate, cookies=cookies)


def sign_in(client, password=PHRASE, page="/"):
    return client.post(page, data={"password": password})


def later(monkeypatch, clock, seconds):
    now = getattr(time, clock)
    monkeypatch.setattr(time, clock, lambda: now() + seconds)


def test_the_password_however_it_is_typed_leads_to_the_page_that_was_asked_for():
    typed = PHRASE.replace("\N{LATIN SMALL LETTER E WITH ACUTE}", "e\N{COMBINING ACUTE ACCENT}")
    answer = sign_in(visitor(), f"{typed} ", "/tools/Box?language=es")
    assert (answer.text, answer.url) == ("inside", "http://testserver/tools/Box?language=es")


@pytest.mark.parametrize("body", [b"", b"password=", b"password=\xff\xfe", b"a" * 100_000])
def test_anything_else_gets_the_form_again(body):
    answer = visitor().post("/", content=body, headers={"Accept-Language": "de-AT,de;q=0.9"})
    assert answer.status_code == 403 and not answer.cookies
    assert "Das ist nicht das Passwort" in answer.text


def test_a_pass_outlasts_a_restart_but_no_new_password_no_change_and_no_week(monkeypatch):
    client = visitor()
    sign_in(client)
    held = client.cookies[COOKIE]
    assert visitor(**{COOKIE: held}).get("/").text == "inside"
    assert visitor("another long phrase", **{COOKIE: held}).get("/").status_code == 403
    assert visitor(**{COOKIE: f"x{held}"}).get("/").status_code == 403
    later(monkeypatch, "time", VALID_SECONDS + 2)
    assert client.get("/").status_code == 403


def test_guessing_pauses_signing_in_but_not_those_who_are_in(monkeypatch):
    client = visitor()
    sign_in(client)
    other = TestClient(client.app)
    assert {sign_in(other, "wrong").status_code for _ in range(GUESSES_A_MINUTE)} == {403}
    assert sign_in(other).status_code == 429
    assert client.get("/").text == "inside"
    later(monkeypatch, "monotonic", 61)
    assert sign_in(other).text == "inside"


def test_a_server_without_the_gate_shows_no_page_while_a_password_is_set(monkeypatch):
    monkeypatch.setenv(PASSWORD, PHRASE)
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=120).run()
    assert "this server cannot ask for it" in app.error[0].value
    assert not app.file_uploader and not app.button
