import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, settle, unfold
from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo, spliced_photo

SHAPE = (640, 960)
SPLICE = (560, 120, 280, 240)


def rotated_file():
    """Stored on its side, with the EXIF orientation that sets it upright."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return encode(np.rot90(spliced_photo(1, SHAPE, SPLICE)), "PNG", exif=exif)


def open_box_page(page):
    page.goto("Box")
    open_photo(page, "turned.png", rotated_file())
    expect(page.get_by_text("turned.png · 960×640 px")).to_be_visible()


def drag(page, start, end):
    """Draws between two points given in the photo's pixels, by touch if the device has it."""
    button = page.get_by_role("button", name=re.compile("Draw a box|Change the box"))
    if button.is_visible():
        button.tap()
        settle(page)
    swipe(page, start, end)


def swipe(page, start, end):
    canvas = page.locator(".upper-canvas")
    canvas.scroll_into_view_if_needed()
    bounds = canvas.bounding_box()
    points = np.linspace(start, end, 5) * bounds["width"] / SHAPE[1] + (bounds["x"], bounds["y"])
    if page.evaluate("navigator.maxTouchPoints"):
        screen = page.context.new_cdp_session(page)
        for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * 4, points, strict=True):
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            screen.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(200)  # A finger rests. A fling would swallow the next tap.
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.move(*points[0])
        page.mouse.down()
        page.mouse.move(*points[-1], steps=4)
        page.mouse.up()
    settle(page)


def shown_box(page):
    text = page.get_by_text("from the left and").inner_text()
    width, height, left, top = map(int, re.findall(r"\d+", text))
    return left, top, width, height


@pytest.mark.parametrize("device", ["page", "phone"])
def test_a_box_is_drawn_moved_resized_and_replaced(request, device):
    page = request.getfixturevalue(device)
    open_box_page(page)
    bounds = page.locator(".upper-canvas").bounding_box()
    assert bounds["x"] + bounds["width"] <= page.viewport_size["width"]

    drag(page, (100, 300), (400, 520))
    assert shown_box(page) == pytest.approx((100, 300, 300, 220), abs=8)
    for _ in range(2):
        drag(page, (250, 400), (250, 400))
    picture = page.locator(".dc-canvas.lower-canvas").evaluate("(canvas) => canvas.toDataURL()")
    page.keyboard.type("label")
    settle(page)
    assert (
        page.locator(".dc-canvas.lower-canvas").evaluate("(canvas) => canvas.toDataURL()")
        == picture
    )
    drag(page, (250, 400), (300, 350))
    assert shown_box(page) == pytest.approx((150, 250, 300, 220), abs=8)
    drag(page, (450, 470), (500, 560))
    assert shown_box(page) == pytest.approx((150, 250, 350, 310), abs=14)
    drag(page, (500, 560), (40, 100))
    assert shown_box(page) == pytest.approx((40, 100, 110, 150), abs=14), "past the opposite corner"
    drag(page, (40, 175), (400, 300))
    assert shown_box(page) == pytest.approx((150, 100, 250, 150), abs=14), "past the opposite side"
    before = shown_box(page)
    drag(page, (900, 600), (900, 600))
    assert shown_box(page) == before, "a stray click is no box"

    drag(page, (840, 120), (560, 360))
    assert shown_box(page) == pytest.approx(SPLICE, abs=8)
    answer = page.get_by_role("heading", name="This box holds an area that may have been pasted")
    expect(answer).to_be_in_viewport(ratio=1)
    if device == "phone":
        before, place = shown_box(page), answer.bounding_box()["y"]
        swipe(page, (300, 600), (300, 100))
        assert shown_box(page) == before, "a swipe scrolls the page"
        assert answer.bounding_box()["y"] < place - 50
    mask = np.asarray(Image.open(io.BytesIO(download(page, "Download mask"))))
    assert mask.shape == SHAPE
    assert mask[120:360, 560:840].mean() > 0.5
    assert not mask[:, :520].any()
    assert not mask[400:].any()


def test_typed_box_survives_a_page_switch_but_not_a_new_photo(page):
    open_box_page(page)
    unfold(page, "Type the box's coordinates")
    for name, value in zip(("Left", "Top", "Width", "Height"), SPLICE, strict=True):
        page.get_by_label(name, exact=True).fill(str(value))
    page.get_by_role("button", name="Use this box").click()
    settle(page)
    expect(page.get_by_text("all or part of region 1")).to_be_visible()
    canvas, number = (page.locator(it).bounding_box() for it in (".upper-canvas", ".region-number"))
    x, y = ((number[at] + 13 - canvas[at]) * SHAPE[1] / canvas["width"] for at in "xy")
    assert 560 < x < 840 and y == pytest.approx(120, abs=50), "its number stands on the region"
    expect(page.locator(".st-key-box_picture .number")).to_have_text("1")
    crop = np.asarray(Image.open(io.BytesIO(download(page, "Download crop"))))
    assert np.array_equal(crop, spliced_photo(1, SHAPE, SPLICE)[120:360, 560:840])

    go_to(page, "Compare")
    go_to(page, "Box")
    assert shown_box(page) == SPLICE
    drag(page, (700, 240), (900, 240))
    assert shown_box(page) == pytest.approx((680, 120, 280, 240), abs=2), "stopped by the edge"
    drag(page, (720, 160), (790, 220))
    assert shown_box(page) == pytest.approx((720, 160, 70, 60), abs=4), "a new box inside the old"

    open_photo(page, "next.png", encode(camera_photo(2, SHAPE), "PNG"))
    expect(page.get_by_text("No box yet")).to_be_visible()
