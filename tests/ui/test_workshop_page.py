"""The Workshop's round and bench, without a browser."""

from unittest.mock import Mock

import pytest
from streamlit.testing.v1 import AppTest

from splicecore.base.geometry import Box
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode
from splicecore.synthesis.examples import example_of
from tests.cases import case_with
from tests.clicking import press, ran
from tests.desks import work_of
from tests.findings import UNASSESSED
from tests.synthetic import camera_photo
from ui.views.workshop import guessing, sources, splicing
from ui.views.workshop.bench import Bench, Exercise
from ui.views.workshop.exhibit import Exhibit

ROUND, BENCH = "1. Guess first", "2. Make a splice"
NO_MAPS = Exhibit(
    area=Box(0, 0, 8, 8),
    photo="",
    true_outline="",
    case=case_with(UNASSESSED),
    panels=dict.fromkeys(("check", "gu", "gg"), UNASSESSED.obstacle),
)


@pytest.fixture(autouse=True)
def no_detectors(monkeypatch):
    monkeypatch.setattr(guessing, "_shared_exhibit", lambda example: NO_MAPS)
    monkeypatch.setattr(splicing.Recipe, "exhibit", lambda recipe: NO_MAPS)


def open_tab(app, title):
    work_of(app, Exercise).number = (ROUND, BENCH).index(title)
    return ran(app)


def workshop(tab):
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=180).run()
    return open_tab(app.switch_page("pages/5_Workshop.py"), tab)


def tries(app):
    table = next(text.value for text in app.markdown if text.value.startswith("| Size"))
    return [[cell.strip(" *") for cell in row.split("|")[1:3]] for row in table.splitlines()[2:]]


def test_the_first_splice_is_found_and_its_chat_copy_is_never_cleared(monkeypatch):
    monkeypatch.undo()
    app = workshop(BENCH)
    app.select_slider("quality").set_value(80)
    ran(app.select_slider("size").set_value(0.75))
    results = work_of(app, Bench).tries.values()
    first, passed_on = (result.answer for result in results)
    assert first == "signs_of_editing" and passed_on in ("signs_of_editing", "cannot_tell")


def test_a_finished_round_leads_back_to_each_photo():
    app = workshop(ROUND)
    for onwards in ["Next photo"] * 5 + ["See your score"]:
        press(press(app, "Edited"), onwards)
    for kind in "found", "cloned", "screenshot", "redrawn", "quiet", "missed":
        assert app.subheader[0].value == "You got 4 of 6 right"
        example = example_of(kind)
        press(app, example.title)
        assert example.lesson in app.info[0].value
        assert ("You were right" in app.info[0].value) == example.spliced
        press(app, "See your score")
    assert press(app, "Start again").subheader[0].value.startswith("Photo 1 of 6")
    assert not app.info


def test_another_tab_or_page_keeps_the_round_and_the_bench():
    app = press(press(workshop(ROUND), "Untouched"), "Next photo")
    open_tab(app, BENCH)
    ran(app.selectbox("host_choice").set_value("sunset"))
    ran(app.slider("piece_width").set_value(50))
    ran(app.select_slider("quality").set_value(70))
    assert open_tab(app, ROUND).subheader[0].value.startswith("Photo 2 of 6")
    open_tab(app, BENCH)
    ran(ran(app.switch_page("app.py")).switch_page("pages/5_Workshop.py"))
    assert app.selectbox("host_choice").value == "sunset"
    assert app.slider("piece_width").value == 50
    assert app.select_slider("quality").value == 70
    assert tries(app) == [["100%", "Lossless"], ["100%", "70"]]


def test_an_eleventh_try_keeps_the_baseline_and_a_new_paste_starts_afresh():
    app = workshop(BENCH)
    for size in 0.5, 0.75:
        for quality in 30, 50, 70, 80, 90:
            app.select_slider("size").set_value(size)
            ran(app.select_slider("quality").set_value(quality))
    assert len(tries(app)) == 11
    assert tries(app)[:2] == [["100%", "Lossless"], ["75%", "90"]]
    assert tries(ran(app.slider("piece_height").set_value(20))) == [["75%", "90"]]


@pytest.mark.parametrize(("first", "picture"), [(0, "donor_picture"), (1, "host_picture")])
def test_the_first_own_photo_shows_at_once_and_a_refused_one_leaves_it(monkeypatch, first, picture):
    app, shown = workshop(BENCH), Mock()
    for choice in app.selectbox:
        choice.set_value("own")
    ran(app)
    monkeypatch.setattr(sources, "show_picture", shown)
    rgb = camera_photo()
    ran(app.file_uploader[first].set_value(("mine.png", encode(rgb, "PNG"), "image/png")))
    assert [call.args[0] for call in shown.call_args_list] == [picture]
    assert "Add the other photo" in app.info[0].value
    ran(app.file_uploader[first].set_value(("thin.png", encode(rgb[:90], "PNG"), "image/png")))
    assert "at least 128 pixels" in app.error[0].value
    assert [text.value for text in app.text] == ["In use: mine.png"]
