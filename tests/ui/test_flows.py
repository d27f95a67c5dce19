"""Home, Compare and Box as a visitor clicks through them, without a browser."""

from unittest.mock import Mock

import numpy as np
import pytest
from streamlit import dataframe_util
from streamlit.testing.v1 import AppTest

import splicecore
from splicecore.base.paths import ROOT
from splicecore.cases.additions import Additions
from splicecore.cases.saving import File, SavedCase, save_case
from splicecore.imaging.encoding import encode
from splicecore.messages import say
from splicecore.rendering import wording
from splicecore.synthesis.examples import example_of
from tests.cases import case_with
from tests.clicking import press, ran, type_box
from tests.desks import additions_of, desk_of, photo_of, work_of
from tests.findings import finding_with
from tests.signing import created, signed
from tests.synthetic import camera_photo, spliced_photo
from ui.session import analyses, results, work
from ui.session.second_copy import Pairing
from ui.widgets import page_frame
from ui.widgets.menu import BOX, COMPARE, HOME, TWO_COPIES

SPLICE = (360, 120, 192, 176)


def png(name, rgb):
    return name, encode(rgb, "PNG"), "image/png"


def shaded(shade):
    return png(f"{shade}.png", np.full((9, 9, 3), shade, np.uint8))


def start(rgb=None):
    app = AppTest.from_file(str(ROOT / HOME), default_timeout=180).run()
    return app if rgb is None else ran(app.file_uploader[0].set_value(png("photo.png", rgb)))


def words(app):
    kinds = app.header, app.subheader, app.markdown, app.info, app.warning, app.error, app.text
    return "\n".join(element.value for kind in kinds for element in kind)


def test_a_region_leads_to_the_box_and_a_new_photo_clears_it():
    app = start(spliced_photo(box=SPLICE))
    case = splicecore.examine(photo_of(app).photo)
    finding = case.finding
    assert app.header[0].value == "Signs of editing"
    press(app, "Details")
    for sentence in *wording.findings(case), *wording.worth(case), wording.next_step(case):
        assert str(sentence) in words(app)
    assert "Rests on" in words(app)

    ran(press(app, "Box this region").switch_page(BOX))
    assert additions_of(app).box == finding.regions[0].box
    assert "This box holds an area that may have been pasted in." in words(app)

    ran(app.file_uploader[0].set_value(png("next.png", camera_photo(4))))
    assert additions_of(app).box is None


def test_twins_share_a_card_and_only_a_pasted_region_leads_to_the_box(monkeypatch):
    finding = finding_with(pasted=[SPLICE], twins=[(20, 20, 60, 60), (20, 300, 60, 60)])
    monkeypatch.setattr(analyses, "case", lambda _: case_with(finding))
    app = start(camera_photo())
    press(app, "Details")
    assert "Regions 2 and 3 show the same thing." in words(app)
    assert "**Region 1**" in words(app) and "**Region 2**" not in words(app)
    assert [button.label for button in app.button].count("Box this region") == 1


def test_nothing_found_comes_with_what_cannot_be_seen():
    app = start(camera_photo())
    assert "Nothing found" in words(app)
    assert say("answer-limits") in words(press(app, "Details"))


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (400, 400)])
def test_a_tiny_or_blank_photo_gets_advice_and_no_map(shape):
    app = start(np.full((*shape, 3), 90, np.uint8))
    assert "Cannot assess" in words(app)
    assert "ask the source for the file" in words(press(app, "Details"))
    ran(app.switch_page(COMPARE))
    assert app.warning
    assert not app.get("plotly_chart")
    type_box(ran(app.switch_page(BOX)), (0, 0, 50, 50))
    assert "This box cannot be tested" in words(app)


def test_a_bad_file_is_named_and_leaves_the_photo_open():
    app = start(camera_photo())
    ran(app.file_uploader[0].set_value(("<i>notes.jpg", b"not a photo", "image/jpeg")))
    (refusal,) = (each.proto.body for each in app.get("html") if 'role="alert"' in each.proto.body)
    assert "&lt;i&gt;notes.jpg</bdi>” was not opened" in refusal and "not an image" in refusal
    assert "photo.png</bdi>” is still open" in refusal
    assert photo_of(app).name == "photo.png"
    assert "Nothing found" in words(app)


def test_one_run_without_pandas_leads_from_the_file_to_the_answer(monkeypatch):
    app, menus = start(), Mock()
    monkeypatch.setattr(page_frame, "show_menu", menus)
    monkeypatch.setattr(dataframe_util, "determine_data_format", Mock(side_effect=ImportError))
    assert "Nothing found" in words(ran(app.file_uploader[0].set_value(png("a", camera_photo()))))
    assert menus.call_count == 1


def test_the_missed_example_says_so_and_gives_its_credit():
    example = example_of("missed")
    app = press(start(), example.title)
    assert "the check misses it" in app.info[0].value
    assert example.credit in [caption.value for caption in app.caption]


def test_the_example_of_two_copies_opens_with_both_and_home_leads_back_to_them():
    example = example_of("two_copies")
    app = press(start(), example.title)
    assert work_of(app, Pairing, photo_of(app)).other.data == example.other_path.read_bytes()
    assert "The two copies differ" in words(app) and example.lesson in words(app)
    assert "**The two copies differ" in words(ran(app.switch_page(HOME)))
    assert "The two copies differ" in press(app, "Next: compare the copies").header[0].value


def test_kept_results_are_bounded_and_the_least_used_goes_first(monkeypatch):
    monkeypatch.setattr(work, "run", lambda _, job: job())
    monkeypatch.setattr(results, "MAX_RESULTS", 2)
    cache, computed = results.Results(), []
    for key in "abacab":
        cache.get(key, "", computed.append, key)
    assert computed == ["a", "b", "c", "b"]


def test_notes_outlast_another_photo_and_return_with_their_own():
    first, second = shaded(1), shaded(2)

    def send(file):
        return additions_of(ran(app.file_uploader[0].set_value(file)))

    app = start()
    send(first).notes = "Rang the agency."
    assert send(second).texts == {}
    assert "Open 1.png again" in words(app) and app.code[0].value == "Rang the agency."
    assert send(first).texts == {"notes": "Rang the agency."}
    assert not app.code
    assert send(first).texts, "the same file a second time"
    send(second)
    assert not press(app, "Discard the earlier notes").code
    assert send(first).texts == {}

    send(first).notes = "Secret."
    assert press(app, "Close").code[0].value == send(first).notes == "Secret."


def test_only_the_last_replaced_photo_is_kept_and_close_erases_both():
    def photos_with_work():
        return {key for _, key in desk_of(app).work if key}

    app = start()
    for shade in 1, 2, 2, 3:
        ran(app.file_uploader[0].set_value(shaded(shade)))
    assert photo_of(press(app, "Undo")).name == "2.png"
    assert "took the place of “3.png”" in words(app)
    assert len(photos_with_work()) == 2
    press(app, "Erase that one")
    assert photos_with_work() == {photo_of(app).key}
    ran(app.file_uploader[0].set_value(shaded(4)))
    assert not desk_of(press(app, "Close")).has_work
    assert not photos_with_work()


def test_a_third_copy_or_a_bad_second_one_is_refused_by_name():
    def send(*files):
        ran(app.file_uploader[0].set_value(list(files)))
        return "".join(each.proto.body for each in app.get("html"))

    app = ran(start().switch_page(TWO_COPIES))
    a, b, c = map(shaded, (1, 2, 3))
    assert "3.png</bdi>” was not opened" in send(a, b, c)
    assert work_of(app, Pairing, photo_of(app)).other.name == "2.png"
    assert "bad</bdi>” was not opened" in send(c, ("bad", b"", "image/png"))
    assert photo_of(app).name == "3.png"


def test_broken_credentials_are_told_with_the_answer_and_only_there():
    data = signed(created("digitalCapture"))
    changed = data[:-20] + bytes([data[-20] ^ 1]) + data[-19:]
    app = ran(start().file_uploader[0].set_value(("signed.jpg", changed, "image/jpeg")))
    assert "Also: Broken Content Credentials" in words(app)
    press(app, "Details")
    assert words(app).count("changed after it was signed") == 1


def test_no_version_of_the_work_is_lost_however_often_a_saved_case_is_opened():
    picture = File("a.png", encode(np.full((9, 9, 3), 1, np.uint8), "PNG"))
    case = save_case(SavedCase(picture, Additions(notes="Theirs"), "cannot_assess"))
    app = start()
    for own in "First", "Second", "Theirs":
        ran(app.file_uploader[0].set_value(("a.splicecase", case, "application/zip")))
        assert additions_of(app).notes == "Theirs"
        additions_of(app).notes = own
    seen = [additions_of(press(app, "Show another version")).notes for _ in range(3)]
    assert seen == ["First", "Second", "Theirs"]
