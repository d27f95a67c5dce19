"""A tab's claim and the page's answer. tests/browser/test_keeping.py has the browser's part."""

import json
import threading

from hypothesis import given, settings
from hypothesis import strategies as some
from streamlit.delta_generator import DeltaGenerator
from streamlit.testing.v1 import AppTest

from splicecore.cases.additions import Additions
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from tests.desks import desk_of, photo_of
from tests.synthetic import camera_photo
from ui.session import claims, work
from ui.session.desks import DESKS
from ui.session.open_photo import Easel, OpenPhoto
from ui.session.results import Results

MARKUP = "**From** <b>a reader</b> ![a](b)"


def script():
    import streamlit as st

    from ui.session import claims
    from ui.widgets.erasing import offer_erasing
    from ui.widgets.notes import show_earlier_notes
    from ui.widgets.visit import begin_visit

    if memo := st.session_state.pop("memo", None):
        claims.answer(claims.read_claim({"id": "1", "memo": memo}))
    begin_visit()
    show_earlier_notes()
    offer_erasing()
    if job := st.session_state.pop("job", None):
        st.text(job())
    st.session_state["remembers"] = claims.memo(None)


def come_back(job=None, **memo):
    app = AppTest.from_function(script, default_timeout=60)
    app.session_state["memo"] = {"version": 2, "hasWork": True} | memo
    app.session_state["job"] = job
    assert not app.run().exception
    return app


def left_desk():
    data, desk = encode(camera_photo(1, (64, 64)), "PNG"), DESKS.open("earlier")
    opened = OpenPhoto.of("a.png", data, load_photo(data), backdrop="")
    desk.work[Easel, None] = Easel(opened)
    desk.additions[opened.sha256] = Additions("a.png", claim="A flood", notes="Ask")
    DESKS.leave("earlier")
    return desk, opened


def test_work_comes_back_with_what_was_being_typed():
    desk, opened = left_desk()
    app = come_back(secret=desk.secret, drafts={opened.sha256: {"claim": "", "notes": "Asked"}})
    assert photo_of(app) is opened
    assert desk.additions[opened.sha256].texts == {"notes": "Asked"}
    assert not app.warning


def test_drafts_on_another_photo_stay_out_of_the_notes():
    desk, _ = left_desk()
    come_back(secret=desk.secret, drafts={"another": {"notes": "Elsewhere"}})
    assert [added.notes for added in desk.additions.values()] == ["Ask"]


def test_expired_notes_can_be_copied_until_discarded_and_outlast_a_second_expiry():
    notes = {"hash": {"name": MARKUP, "texts": {"claim": "1", "notes": "2"}}}
    app = come_back(secret="gone", notes=notes, drafts={"hash": {"notes": MARKUP}})
    memo = json.loads(json.dumps(app.session_state["remembers"]))
    assert memo["secret"] != "gone"
    app = come_back(**memo | {"secret": "gone too"})
    assert "expired" in app.warning[0].value
    assert [block.value for block in app.code] == ["1", MARKUP]
    assert MARKUP in app.text[0].value
    assert not app.button[0].click().run().code
    assert app.session_state["remembers"]["notes"] == {}


def test_notes_on_photos_that_are_not_open_are_rescued_too():
    desk, _ = left_desk()
    desk.additions.update(b=Additions("b.png", source="1"), c=Additions("c.png"))
    memo = come_back(secret=desk.secret).session_state["remembers"]
    app = come_back(**memo | {"secret": "gone"})
    assert [block.value for block in app.code] == ["A flood", "Ask", "1"]


def test_a_job_that_runs_through_a_reload_is_waited_for_and_not_started_again(monkeypatch):
    (desk, _), results, waiting = left_desk(), Results(), threading.Event()
    work.QUEUE.submit(desk.secret, lambda: (waiting.wait(60), results._kept.update(job="first")))
    monkeypatch.setattr(DeltaGenerator, "html", lambda *_: waiting.set())
    app = come_back(secret=desk.secret, job=lambda: results.get("job", "Working", str, "second"))
    assert app.text[0].value == "first"


def test_only_a_tab_that_had_work_is_told_of_expiry():
    assert come_back(secret="gone").warning
    assert not come_back(secret="gone", hasWork=False).warning


def test_erasing_everything_leaves_nothing_on_the_server_or_in_the_tab():
    app = come_back(secret=left_desk()[0].secret)
    app.session_state["a widget's text"] = "Ask"
    app.button[0].click().run()
    assert not desk_of(app).has_work
    assert "a widget's text" not in app.session_state
    assert "Ask" not in json.dumps(app.session_state["remembers"])


KEYS = some.sampled_from(["secret", "name", "texts", "drafts", "notes"])
JSON = some.recursive(
    some.none() | some.booleans() | some.integers() | some.sampled_from(["", "a", "\ud83d"]),
    lambda inner: some.lists(inner, max_size=3) | some.dictionaries(KEYS, inner, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(some.dictionaries(KEYS, JSON))
def test_a_damaged_memo_is_read_as_text_or_not_at_all(memo):
    claim = claims.read_claim({"id": "1", "memo": memo | {"version": 2}})
    texts = [*claim.drafts.values(), *(added.texts for added in claim.notes.values())]
    names = [added.name for added in claim.notes.values()]
    "".join([claim.secret, *names, *(text for each in texts for text in each.values())]).encode()
    assert claims.read_claim({"id": "1", "memo": memo | {"version": 3}}).secret == ""
