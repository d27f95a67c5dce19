"""A tab's claim and the page's answer. tests/browser/test_keeping.py has the browser's part."""

import json
import threading

from hypothesis import given, settings
from hypothesis import strategies as some
from streamlit.delta_generator import DeltaGenerator
from streamlit.testing.v1 import AppTest

from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from tests.desks import work_of
from tests.synthetic import camera_photo
from ui.session import claims, work
from ui.session.desks import DESKS
from ui.session.state import Notes, Upload

MARKUP = "**From** <b>a reader</b> ![a](b)"


def script():
    import streamlit as st

    from ui.session import claims
    from ui.widgets.erasing import offer_erasing
    from ui.widgets.visit import begin_visit

    if memo := st.session_state.pop("memo", None):
        claims.answer(claims.read_claim({"id": "1", "memo": memo}))
    begin_visit()
    offer_erasing()
    if job := st.session_state.pop("job", None):
        st.text(job())
    st.session_state["remembers"] = claims.memo()


def come_back(job=None, **memo):
    app = AppTest.from_function(script, default_timeout=60)
    app.session_state["memo"] = {"version": 1, "hasWork": True} | memo
    app.session_state["job"] = job
    assert not app.run().exception
    return app


def left_upload():
    data, desk = encode(camera_photo(1, (64, 64)), "PNG"), DESKS.open("earlier")
    upload = desk.work["upload"] = Upload("a.png", data, load_photo(data))
    upload.notes_for_report.update({"The claim": "A flood", "Your notes": "Ask"})
    DESKS.leave("earlier")
    return desk.secret, upload


def test_work_comes_back_with_what_was_being_typed():
    secret, upload = left_upload()
    app = come_back(
        secret=secret, photo=upload.key, drafts={"The claim": "", "Your notes": "Asked"}
    )
    assert work_of(app)["upload"] is upload
    assert upload.notes_for_report == {"Your notes": "Asked"}
    assert not app.warning


def test_drafts_on_another_photo_stay_out_of_the_notes():
    secret, upload = left_upload()
    come_back(secret=secret, photo="another", drafts={"Your notes": "Elsewhere"})
    assert upload.notes_for_report["Your notes"] == "Ask"


def test_expired_notes_can_be_copied_until_discarded_and_outlast_a_second_expiry():
    app = come_back(secret="gone", name=MARKUP, fields={"A": "1", "B": "2"}, drafts={"B": MARKUP})
    memo = json.loads(json.dumps(app.session_state["remembers"]))
    assert memo["secret"] != "gone"
    app = come_back(**memo | {"secret": "gone too"})
    assert "expired" in app.warning[0].value
    assert [block.value for block in app.code] == ["1", MARKUP]
    assert MARKUP in app.text[0].value
    app.button[0].click().run()
    assert (list(app.code), list(app.warning)) == ([], [])
    assert app.session_state["remembers"]["others"] == []


def test_notes_on_photos_that_are_not_open_are_rescued_too_and_each_once():
    secret, upload = left_upload()
    opened = [Notes("a.png", upload.notes_for_report), Notes("b.png", {"A": "1"}), Notes("c", {})]
    DESKS.find(secret).work["list"] = {"opened": opened}
    memo = come_back(secret=secret).session_state["remembers"]
    app = come_back(**memo | {"secret": "gone"})
    assert [block.value for block in app.code] == ["A flood", "Ask", "1"]


def test_a_job_that_runs_through_a_reload_is_waited_for_and_not_started_again(monkeypatch):
    secret, upload = left_upload()
    waiting = threading.Event()
    work.QUEUE.submit(secret, lambda: (waiting.wait(60), upload.results._kept.update(job="first")))
    monkeypatch.setattr(DeltaGenerator, "html", lambda *_: waiting.set())
    app = come_back(secret=secret, job=lambda: upload.results.get("job", "Working", str, "second"))
    assert app.text[0].value == "first"


def test_only_a_tab_that_had_work_is_told_of_expiry():
    assert come_back(secret="gone").warning
    assert not come_back(secret="gone", hasWork=False).warning


def test_erasing_everything_leaves_nothing_on_the_server_or_in_the_tab():
    secret, _ = left_upload()
    app = come_back(secret=secret)
    app.session_state["a widget's text"] = "Ask"
    app.button[0].click().run()
    assert not any(work_of(app).values())
    assert "a widget's text" not in app.session_state
    assert "Ask" not in json.dumps(app.session_state["remembers"])


KEYS = some.sampled_from(["secret", "photo", "name", "fields", "drafts", "others"])
JSON = some.recursive(
    some.none() | some.booleans() | some.integers() | some.sampled_from(["", "a", "\ud83d"]),
    lambda inner: some.lists(inner, max_size=3) | some.dictionaries(KEYS, inner, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(some.dictionaries(KEYS, JSON))
def test_a_damaged_memo_is_read_as_text_or_not_at_all(memo):
    claim = claims.read_claim({"id": "1", "memo": memo | {"version": 1}})
    for name, fields in claim.notes, (claim.secret, claim.drafts), *claim.others:
        "".join([name, *fields, *fields.values()]).encode()
    assert claims.read_claim({"id": "1", "memo": memo | {"version": 2}}).secret == ""
