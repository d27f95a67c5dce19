import re

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.driving import download, open_photo, settle, unfold
from splicecore.imaging.encoding import encode
from tests.pictures import EXTENT
from tests.synthetic import camera_photo, spliced_photo


def test_photos_are_located_and_the_crop_can_be_corrected(page):
    rgb = np.full((700, 1400, 3), 245, np.uint8)
    rgb[100:580, 40:680], rgb[100:580, 720:1360] = camera_photo(1), spliced_photo()
    page.goto("")
    open_photo(page, "pair.png", encode(rgb, "PNG"))
    headline, picture = page.get_by_role("heading", level=2), page.locator(".st-key-answer_picture")
    expect(headline).to_contain_text("Signs of editing")
    unfold(page, "The answer in full, and how far to trust it")
    expect(page.get_by_text("This picture holds 2 photos")).to_be_visible()
    expect(picture.locator(".tag")).to_have_text(["Photo A", "Photo B"])
    marked = picture.locator(".outline").evaluate(EXTENT)
    assert marked == pytest.approx([1080, 220, 192, 176], abs=60)

    unfold(page, "Correct the crop")
    page.get_by_role("button", name="Add a photo").click()
    expect(page.locator(".st-key-crop_picture .tag")).to_have_count(3)
    page.get_by_role("button", name="Check with this crop").click()
    expect(page.get_by_text("Two crops overlap")).to_be_visible()
    for name in "Photo C", "Photo B":
        page.get_by_role("button", name=f"Remove {name}").click()
        settle(page)
    page.get_by_role("slider").first.press("ArrowRight")
    expect(page.locator(".st-key-crop_picture rect.panel")).to_have_attribute("x", "41")
    settle(page)
    page.reload()  # The draft is kept.
    settle(page)
    unfold(page, "Correct the crop")
    page.get_by_role("button", name="Check with this crop").click()
    expect(headline).to_contain_text(
        re.compile("Nothing found|Cannot tell")
    )  # As its rate decides.
    settle(page)
    assert picture.locator("rect.panel").evaluate(EXTENT) == [41, 100, 639, 480]

    unfold(page, "Report for your editor")
    report = download(page, "Download the report").decode()
    assert "The crop was set by hand" in report and "639 × 480" in report
    again = page.get_by_role("link", name="Save it again")
    expect(again).to_be_visible()

    page.get_by_role("button", name="Locate the photos again").click()
    expect(headline).to_contain_text("Signs of editing")
    expect(again).to_have_count(0)  # That file has the old answer.
    assert b'content="signs_of_editing"' in download(page, "Download the report")
    expect(page.locator(".st-key-crop_picture .tag")).to_have_count(2)
