import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.driving import open_photo, send_photo, settle
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.messages import say
from splicecore.synthesis.examples import load_examples, load_stock
from tests.pictures import EXTENT, in_view
from tests.synthetic import camera_photo, spliced_photo
from ui.widgets.menu import JOBS, METHODS

PAGES = ["", *(path.stem.partition("_")[2] for path in sorted((ROOT / "pages").glob("*.py")))]


def fits(phone):
    return phone.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth") <= 390


def test_every_page_opens_by_a_cold_link_and_fits_a_phone_with_its_menu(phone):
    labels = [say(name) for name in (JOBS | METHODS).values()]
    assert len(labels) == len(PAGES)
    for name in PAGES:
        phone.goto(name)
        settle(phone)
        assert phone.get_by_text("Page not found").count() == 0, name
        assert fits(phone), name
        assert phone.locator(".st-key-navigation").bounding_box()["height"] < 60
        phone.get_by_role("button", name="Menu").tap()
        expect(phone.get_by_test_id("stPopoverBody").get_by_role("link")).to_have_text(labels)


def test_a_tap_on_an_examples_picture_gives_a_first_screen_to_act_on(phone):
    phone.goto("")
    settle(phone)
    picture = phone.locator(f".st-key-card_{load_examples()[-1].key} img")
    picture.scroll_into_view_if_needed()
    place = picture.bounding_box()
    phone.touchscreen.tap(place["x"] + 40, place["y"] + 40)
    phone.get_by_text("Next: find").wait_for()
    settle(phone)
    expect(phone.get_by_role("heading", level=2)).to_be_in_viewport(ratio=1)
    for words in "That does not clear it", "Next: find an earlier copy":
        expect(phone.get_by_text(words)).to_be_in_viewport(ratio=1)
    assert fits(phone)


def test_the_maps_are_a_click_away_and_a_refused_file_is_named(page, tmp_path):
    rgb = spliced_photo(5, (720, 960), (600, 160, 240, 240))
    page.goto("")
    open_photo(page, "![a](b) <img src=x> фото.png", encode(rgb, "PNG"))
    expect(page.get_by_role("heading", level=2)).to_contain_text("Signs of editing")
    picture = page.locator(".st-key-answer_picture")
    assert picture.locator(".outline").evaluate(EXTENT) == pytest.approx(
        [600, 160, 240, 240], abs=60
    )
    expect(picture.locator(".number")).to_have_text("1")
    page.get_by_role("button", name="Zoom to region 1").click()
    expect(picture.get_by_role("status")).to_contain_text("true pixels")
    view = picture.locator("svg").get_attribute("viewBox")
    page.get_by_text("Maps", exact=True).click()
    page.get_by_text("Camera trace", exact=True).click()
    expect(picture.locator(".heat")).to_be_visible()
    expect(picture.locator("svg")).to_have_attribute("viewBox", view)
    page.get_by_text("Fit with the scene", exact=True).click()
    expect(page.get_by_text("does not fit", exact=True)).to_be_visible()

    send_photo(page, "empty.jpg", b"")
    refusal = page.get_by_role("alert")
    expect(refusal).to_contain_text("“empty.jpg” was not opened. This file is empty")
    expect(refusal).to_contain_text("“![a](b) <img src=x> фото.png” is still open.")
    settle(page)
    with (tmp_path / "scan.tif").open("wb") as huge:
        huge.truncate(241_000_000)
    page.locator("[class*=st-key-uploader_] input[type=file]").set_input_files(huge.name)
    expect(refusal).to_contain_text("“scan.tif” was not opened. This file is larger than the limit")
    settle(page)
    page.get_by_role("button", name="Dismiss").click()
    expect(refusal).to_have_count(0)
    expect(page.get_by_text("фото.png · 960×720 px")).to_be_visible()


def test_a_clone_shows_as_twins_of_one_colour_joined_by_a_line(phone):
    rgb = camera_photo()
    rgb[300:420, 401:541] = rgb[40:160, 60:200]
    phone.goto("")
    open_photo(phone, "clone.png", encode(rgb, "PNG"))
    expect(phone.get_by_text("One part appears twice")).to_be_visible()
    expect(phone.get_by_role("button", name="Find an earlier copy")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_text("Regions of one colour, joined by a line")).to_be_visible()
    picture = phone.locator(".st-key-answer_picture")
    expect(picture.locator(".number.square")).to_have_text(["1", "2"])
    expect(picture.locator(".outline")).to_have_attribute("d", "")
    assert picture.locator(".twin").evaluate(EXTENT) == pytest.approx([60, 40, 481, 380], abs=30)
    assert picture.locator(".link").evaluate(EXTENT) == pytest.approx([130, 100, 341, 260], abs=20)
    colour = picture.locator(".twin").evaluate("(path) => getComputedStyle(path).stroke")
    for number in picture.locator(".number").all():
        expect(number).to_have_css("background-color", colour)

    middles = []
    for number in 1, 2:
        phone.get_by_role("button", name=f"Zoom to region {number}").tap()
        expect(picture.get_by_role("status")).to_contain_text("true pixels")
        left, _, width, _ = in_view(picture)
        middles.append(left + width / 2)
    assert sorted(middles) == pytest.approx([130, 471], abs=30)


def test_a_new_upload_or_a_reload_in_mid_analysis_leaves_nothing_of_the_old_photo(page):
    slow = encode(np.tile(spliced_photo(1), (6, 6, 1)), "JPEG", quality=95)
    quick = encode(load_photo(load_stock()[0].path).rgb[:480, :640], "PNG")
    page.goto("")
    settle(page)
    send_photo(page, "slow.jpg", slow)
    page.get_by_text("slow.jpg · ").wait_for()
    send_photo(page, "quick.png", quick)
    page.get_by_text("quick.png · ").wait_for()
    settle(page)
    expect(page.get_by_role("heading", level=2)).to_contain_text("Nothing found")
    view = in_view(page.locator(".st-key-answer_picture"))
    assert view == pytest.approx([0, 0, 640, 480], abs=1)

    send_photo(page, "slow.jpg", slow)
    page.get_by_text("slow.jpg · ").wait_for()
    page.reload()
    page.get_by_text("slow.jpg · ").wait_for()
    send_photo(page, "quick.png", quick)
    page.get_by_text("quick.png · ").wait_for()
    settle(page)
    expect(page.get_by_role("heading", level=2)).to_contain_text("Nothing found")
