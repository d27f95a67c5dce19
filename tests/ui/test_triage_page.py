"""The Triage page's table, without a browser."""

import json
from dataclasses import replace
from unittest.mock import Mock

from streamlit.testing.v1 import AppTest

from splicecore.base.geometry import Box
from splicecore.base.paths import ROOT
from tests.desks import additions_of, desk_of, work_of
from tests.files import saved, zipped
from tests.findings import finding_with
from tests.signing import RGB, created, signed
from ui.session.listing import Listings
from ui.widgets.menu import HOME, TRIAGE

PLAIN = saved(RGB, "JPEG")


def triage(files):
    app = AppTest.from_file(str(ROOT / HOME), default_timeout=180)
    return add(app.switch_page(TRIAGE).run(), files)


def add(app, files):
    uploads = [(name, data, "application/octet-stream") for name, data in files.items()]
    app.file_uploader[0].set_value(uploads).run()
    assert not app.exception
    return app


def rows(app):
    tables = [each.proto for each in app.get("bidi_component") if "triage_table" in each.proto.id]
    return json.loads(tables[0].json)["rows"] if tables else []


def names(app):
    return [row["name"] for row in rows(app)]


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def test_a_file_that_declares_ai_comes_first_and_says_whether_that_is_signed():
    app = triage({"plain.jpg": PLAIN, "made.jpg": signed(created("trainedAlgorithmicMedia"))})
    first, second = rows(app)
    assert (first["name"], first["verdict"]) == ("made.jpg", "Signs of AI")
    assert first["reason"].startswith("This file says that it was made by AI. The statement is sig")
    assert second["verdict"] == "Cannot assess"
    assert any("Signs of AI: **1**" in text.value for text in app.markdown)


def test_names_in_an_unstated_encoding_are_read_as_the_user_chooses():
    archive = zipped({"abcd.jpg": PLAIN}).replace(b"abcd", "Киев".encode("cp866"))
    app = triage({"old.zip": archive})
    assert "does not state their encoding" in app.warning[0].value
    assert "Cyrillic (cp866): Киев.jpg" in app.selectbox[0].options
    app.selectbox[0].select("cp866").run()
    assert [(row["name"], row["folder"]) for row in rows(app)] == [("Киев.jpg", "old.zip")]


def test_each_order_sorts_as_it_says_and_outlasts_another_page():
    app = triage({"in.zip": zipped({"a/10.jpg": b"", "b/9.jpg": b"", "b/Z.jpg": PLAIN}), "c": b""})
    assert "Not every file could be checked" in app.warning[0].value
    for order, expected in {
        "unchecked": ["10.jpg", "9.jpg", "c", "Z.jpg"],
        "folder": ["c", "10.jpg", "9.jpg", "Z.jpg"],
        "suspicion": ["Z.jpg", "10.jpg", "9.jpg", "c"],
        "name": ["9.jpg", "10.jpg", "c", "Z.jpg"],
    }.items():
        assert names(app.selectbox(key="triage_order").set_value(order).run()) == expected
    app.switch_page(HOME).run().switch_page(TRIAGE).run()
    assert (app.selectbox(key="triage_order").value, names(app)) == ("name", expected)


def test_a_cleared_list_comes_back_until_it_is_erased_or_another_begins():
    app = press(triage({"a.jpg": b""}), "Clear the list")
    assert names(app) == []
    assert names(press(app, "Undo")) == ["a.jpg"]
    assert names(add(press(app, "Clear the list"), {"b.jpg": b""})) == ["b.jpg"]
    assert "Undo" not in [button.label for button in app.button]
    press(press(app, "Clear the list"), "Erase it now")
    assert not desk_of(app).has_work


def test_a_row_has_the_answer_of_the_main_check_and_no_coordinates(monkeypatch):
    twins = finding_with(twins=[(0, 0, 40, 40), (80, 0, 40, 40)])
    logo = replace(finding_with(), overlays=(Box(2, 3, 40, 50),))
    monkeypatch.setattr("splicecore.cases.examining.check", Mock(side_effect=[twins, logo]))
    monkeypatch.setattr("splicecore.checking.finding.RARELY", 1)
    first, second = rows(triage({"a.jpg": PLAIN, "b.jpg": PLAIN}))
    assert (first["verdict"], second["verdict"]) == ("Signs of editing", "Cannot tell")
    assert "logo or lettering" in second["reason"] and "[" not in second["reason"]


def test_no_key_changes_a_signed_conclusion():
    app = triage({"a.jpg": PLAIN})
    listing = work_of(app, Listings).current
    listing.queue, work_of(app, Listings).wanted = listing.files.entries, listing.files.entries[0]
    added = additions_of(app.switch_page(HOME).run())
    assert not next(button for button in app.button if button.label == "Supported").disabled
    added.outcome = "edited"
    added.sign("The desk")
    assert next(button for button in app.run().button if button.label == "Supported").disabled
