"""Zooming and panning Home's picture."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import open_photo
from splicecore.imaging.encoding import encode
from tests.files import noise
from tests.pictures import in_view

# Too low to be assessed, so the answer is quick, and too wide for the preview to hold its pixels.
STRIP = noise((60, 2400, 3))


def open_strip(page):
    page.goto("")
    open_photo(page, "strip.png", encode(STRIP, "PNG"))
    return page.locator(".st-key-answer_picture")


def on_screen(picture):
    return np.asarray(Image.open(io.BytesIO(picture.locator("canvas").screenshot())).convert("RGB"))


def test_keys_wheel_and_mouse_lead_to_the_files_own_pixels(page):
    picture = open_strip(page)
    frame, status = picture.get_by_role("img").first, picture.get_by_role("status")
    whole = in_view(picture)
    frame.hover(position={"x": 100, "y": 90})
    page.mouse.wheel(0, -100)
    expect(status).to_contain_text("×")
    closer = in_view(picture)
    share = 100 / frame.bounding_box()["width"]
    assert closer[2] < whole[2]
    assert closer[0] + share * closer[2] == pytest.approx(whole[0] + share * whole[2], abs=3)

    for _ in range(8):
        frame.press("+")
    start = in_view(picture)
    for key in ["ArrowRight"] * 5 + ["ArrowUp"]:  # With no wait for the server in between.
        page.keyboard.press(key)
    assert in_view(picture) - start == pytest.approx([25, -5, 0, 0])
    page.mouse.down()
    page.mouse.move(frame.bounding_box()["x"] + 260, frame.bounding_box()["y"] + 90)
    page.mouse.up()
    assert in_view(picture) - start == pytest.approx([15, -5, 0, 0], abs=0.1)

    expect(status).to_have_text("16×, true pixels")
    left, top = in_view(picture)[:2]
    column, row = int(left) + 2, int(top) + 2
    x, y = round(16 * (column - left)), round(16 * (row - top))
    plain = on_screen(picture)
    for inset in 3, 12:  # Both ends of each square have its one colour: nothing is smoothed.
        squares = plain[y + inset :: 16, x + inset :: 16][:8, :30]
        assert np.array_equal(squares, STRIP[row : row + 8, column : column + 30])

    picture.get_by_role("slider", name="Brightness").press("End")
    assert on_screen(picture).mean() > 1.5 * plain.mean()
    picture.get_by_role("button", name="Reset").click()
    picture.get_by_role("slider", name="Contrast").press("Home")
    assert on_screen(picture).std() < 0.6 * plain.std()
    picture.get_by_role("button", name="Fit").click()
    assert in_view(picture) == pytest.approx(whole)


def test_two_fingers_zoom_and_one_still_scrolls_the_page(phone):
    picture = open_strip(phone)
    frame = picture.get_by_role("img").first
    frame.scroll_into_view_if_needed()
    session = phone.context.new_cdp_session(phone)

    def swipe(*paths):
        """Each path is a finger's first and last (x, y), from the frame's corner."""
        corner = frame.bounding_box()
        for step, places in enumerate(np.linspace(*np.swapaxes(paths, 0, 1), 6).tolist()):
            points = [{"x": corner["x"] + x, "y": corner["y"] + y} for x, y in places]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    whole = in_view(picture)
    swipe([(160, 90), (30, 90)], [(200, 90), (330, 90)])
    zoomed = in_view(picture)
    assert zoomed[2] < whole[2] / 2
    assert phone.evaluate("visualViewport.scale") == 1
    swipe([(300, 90), (100, 90)])
    moved = in_view(picture)
    assert moved[0] > zoomed[0] + 50

    main = phone.get_by_test_id("stMain")
    before = main.evaluate("(main) => main.scrollTop")
    swipe([(180, 170), (180, 20)])
    phone.wait_for_function(
        "([main, before]) => main.scrollTop > before + 50", arg=[main.element_handle(), before]
    )
    assert in_view(picture) == pytest.approx(moved)
