"""The Compare and Box pages as a visitor clicks through them, without a browser."""

from unittest.mock import Mock

import numpy as np
from PIL import Image
from streamlit.testing.v1 import AppTest

import splicecore
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode
from splicecore.messages import say
from splicecore.rendering import paper_wording, wording
from tests.clicking import press, ran, type_box
from tests.desks import additions_of, photo_of
from tests.synthetic import camera_photo, spliced_photo
from ui.session import work
from ui.widgets.menu import BOX, COMPARE, HOME

SPLICE = (360, 120, 192, 176)


def png(name, rgb, camera=None):
    exif = Image.Exif()
    if camera:
        exif[0x0110] = camera
    return name, encode(rgb, "PNG", exif=exif), "image/png"


def open_on(page, rgb, camera=None):
    app = ran(AppTest.from_file(str(ROOT / HOME), default_timeout=180).switch_page(page))
    return ran(app.file_uploader[0].set_value(png("photo.png", rgb, camera)))


def words(app):
    kinds = app.subheader, app.markdown, app.warning, app.error, app.text
    return "\n".join(element.value for kind in kinds for element in kind)


def test_compare_starts_at_each_maps_split_and_keeps_a_chosen_threshold(monkeypatch):
    app = open_on(COMPARE, spliced_photo())
    photo = photo_of(app).photo
    assert str(wording.label(splicecore.examine(photo).answer)) in words(app)
    assert words(app).count("much the same area as the main check") == 2
    defaults = [splicecore.localize(photo, method).scale.threshold for method in ("gu", "gg")]
    assert [slider.value for slider in app.slider[:2]] == defaults
    ran(app.switch_page(HOME))
    monkeypatch.setattr(work, "run", Mock(side_effect=AssertionError("queued again")))
    ran(ran(app.switch_page(COMPARE)).slider[0].set_value(0.0))
    assert words(app).count("your choice, not a finding") == 1
    ran(app.switch_page(HOME))
    assert ran(app.switch_page(COMPARE)).slider[0].value == 0
    assert press(app, "Reset").slider[0].value == defaults[0]


def test_both_pages_follow_home_and_its_corrected_crop():
    app = open_on(BOX, spliced_photo())
    added = additions_of(app)
    assert (
        "may have been pasted in"
        in press(app, "Start from the suggested region").subheader[0].value
    )
    ran(app.radio[0].set_value("trace"))
    box = added.box
    paper_map = splicecore.localize(photo_of(app).photo, "box", box, features="trace")
    assert paper_wording.details(paper_map) in words(app)
    assert paper_wording.explanation(paper_map) in words(app)

    assert "covers none of the photo" in words(type_box(app, (900, 0, 50, 50)))
    assert added.box == box
    assert "This box cannot be tested" in words(type_box(app, (0, 0, 640, 480)))
    assert "that finding stands" in words(app)

    added.panels = (splicecore.Box(0, 0, 320, 480),)
    assert "outside the photo" in words(type_box(app, SPLICE))
    assert words(ran(app.switch_page(COMPARE))).count("the main check marked no region") == 1


def test_bad_references_are_left_out_by_name_and_another_camera_gets_a_warning():
    app = type_box(open_on(BOX, camera_photo(), camera="Alpha"), SPLICE)
    assert "Nothing found in this box" in words(app)
    files = [
        png("same.png", camera_photo(7), "Alpha"),
        png("itself.png", camera_photo(), "Alpha"),
        png("blank.png", np.full((480, 640, 3), 90, np.uint8)),
        png("tiny.png", camera_photo(shape=(30, 40))),
        ("empty.png", b"", "image/png"),
    ]
    ran(ran(app.file_uploader[1].set_value(files)))
    for name, why in [
        ("itself", "It is the photo"),
        ("blank", "It is blank"),
        ("tiny", "It is too small"),
        ("empty", "This file is empty"),
    ]:
        assert f"{name}.png was left out. {why}" in words(app)
    assert "compared with your reference photo." in words(app)
    assert not app.warning

    ran(app.file_uploader[1].set_value([png("other.png", camera_photo(9), "![x](Beta)")]))
    assert "other.png: Its file names another camera: ![x](Beta), not Alpha." in app.text.values
    assert app.warning.values == [say("box-unlike-references")]
    assert "compared with the rest" in words(press(press(app, "Remove"), "Remove"))
    assert not app.warning
