import base64
import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import go_to, open_photo, send_photo, settle, unfold
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo, spliced_photo

PAGES = ["", *(path.stem.partition("_")[2] for path in sorted((ROOT / "pages").glob("*.py")))]


@pytest.mark.parametrize("name", PAGES)
def test_every_page_opens_by_a_cold_link_and_fits_a_phone(phone, name):
    phone.goto(name)
    settle(phone)
    titles = ["Check a photo", *(page.replace("_", " ") for page in PAGES[1:])]
    expect(phone.locator(".st-key-navigation a")).to_have_text(titles)
    assert phone.get_by_text("Page not found").count() == 0
    assert phone.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth") <= 390


def test_from_upload_to_a_close_look(page):
    rgb = spliced_photo(5, (720, 960), (600, 160, 240, 240))
    page.goto("")
    open_photo(page, "![a](b) <img src=x> фото.png", encode(rgb, "PNG"))
    expect(page.get_by_role("heading", level=2)).to_contain_text("inconsistent with the rest")
    picture = page.locator(".st-key-answer_picture")
    extent = "(path) => { const b = path.getBBox(); return [b.x, b.y, b.width, b.height] }"
    assert picture.locator(".outline").evaluate(extent) == pytest.approx(
        [600, 160, 240, 240], abs=60
    )
    expect(picture.locator(".number")).to_have_text("1")
    page.get_by_text("Camera trace", exact=True).click()
    expect(picture.locator(".heat")).to_be_visible()
    page.get_by_text("Cut edges", exact=True).click()
    expect(page.get_by_text("looks cut", exact=True)).to_be_visible()

    unfold(page, "Look closely")
    page.locator(".st-key-locator svg").click(position={"x": 5, "y": 5})
    expect(page.get_by_text("Native pixels, from 0, 0")).to_be_visible()
    settle(page)  # The overview learns its new place a moment after the caption does.
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("Native pixels, from 200, 0")).to_be_visible()
    settle(page)
    window = page.get_by_role("img", name="The window at native pixels")
    pixels = Image.open(io.BytesIO(base64.b64decode(window.get_attribute("src").split(",")[1])))
    assert np.array_equal(pixels, rgb[:400, 200:640])
    assert window.bounding_box()["width"] == 440

    send_photo(page, "empty.jpg", b"")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("empty"))
    expect(page.get_by_text("фото.png · 960×720 px")).to_be_visible()


def test_a_new_upload_or_a_reload_in_mid_analysis_leaves_nothing_of_the_old_photo(page):
    slow = encode(np.tile(spliced_photo(1), (6, 6, 1)), "JPEG", quality=95)
    quick = encode(camera_photo(2), "PNG")
    page.goto("")
    settle(page)
    send_photo(page, "slow.jpg", slow)
    page.get_by_text("slow.jpg · ").wait_for()
    send_photo(page, "quick.png", quick)
    page.get_by_text("quick.png · ").wait_for()
    settle(page)
    expect(page.get_by_role("heading", level=2)).to_contain_text("Nothing found")
    expect(page.locator(".st-key-answer_picture svg")).to_have_attribute("viewBox", "0 0 640 480")

    send_photo(page, "slow.jpg", slow)
    page.get_by_text("slow.jpg · ").wait_for()
    page.reload()
    open_photo(page, "quick.png", quick)
    go_to(page, "Compare")
    expect(page.get_by_text("No region is marked")).to_have_count(2)
