"""Zooming and panning Home's picture."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import open_photo, settle
from splicecore.base.geometry import Box
from splicecore.imaging.encoding import encode
from splicecore.layout import boxes
from tests.files import noise
from tests.pictures import in_view
from tests.synthetic import camera_photo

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


def test_a_tall_screenshot_opens_on_its_photo_with_its_numbers_clear(page):
    photo, place = camera_photo(3, (720, 1080)), Box(0, 4100, 1080, 720)
    twins = [Box(left, top, 110, 110) for left, top in ((300, 0), (420, 130), (300, 260))]
    for twin in twins[1:]:
        photo[twin.slices] = photo[twins[0].slices]
    screenshot = np.full((6000, 1080, 3), 255, np.uint8)
    screenshot[place.slices] = photo
    page.goto("")
    open_photo(page, "long.png", encode(screenshot, "PNG"))
    picture = page.locator(".st-key-answer_picture")

    def assert_numbers_are_clear():
        frame, view = picture.get_by_role("img").first.bounding_box(), in_view(picture)
        scale = view[2] / frame["width"]
        numbers = [
            np.subtract([*number.bounding_box().values()], [frame["x"], frame["y"], 0, 0])
            for number in picture.locator(".number:visible").all()
        ]
        assert len(numbers) == 3
        covered = [Box(*(number * scale + [*view[:2], 0, 0])) for number in numbers]
        assert all(boxes.shared(box, Box(*view)) == boxes.around([box]) for box in covered)
        assert not any(boxes.shared(*pair) for pair in combinations(covered, 2))
        regions = [boxes.moved(twin, *place[:2]) for twin in twins]
        assert not any(boxes.shared(box, region) for box in covered for region in regions)

    for width, height in (1280, 800), (390, 844):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        view = in_view(picture)
        assert view[:2] + view[2:] / 2 == pytest.approx([540, 4460], abs=10)
        assert min(view[2:] / place[2:]) == pytest.approx(1, abs=0.02)
        assert_numbers_are_clear()
    picture.get_by_role("button", name="Fit").click()
    assert_numbers_are_clear()
    expect(picture.get_by_text("Photo A")).to_have_css("opacity", "0")
