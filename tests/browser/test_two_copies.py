"""From a search to a comparison and its report."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from benchmarks.driving import PATIENCE_MS, download, open_photo, send_photo, settle
from benchmarks.servers import running_app
from splicecore.messages import PSEUDO, say, speaking
from splicecore.synthesis.composites import rescale
from tests.browser.english import english_on
from tests.copies import edited, reposted, second_shot, street
from tests.files import exif_with_thumbnail, saved
from tests.pictures import in_view

MARKUP = "<img src=x> ![a](b).jpg"
CLIPBOARD_SIZE = """async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
}"""


def as_files(files):
    return [
        {"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()
    ]


def compare(page, first, second, answer):
    page.goto("Two_copies")
    open_photo(page, "a.png", first)
    second_copy = page.locator("[class*=st-key-second_copy_] input[type=file]")
    second_copy.set_input_files(as_files({"b.png": second}))
    expect(page.get_by_role("heading", level=2)).to_contain_text(answer)
    settle(page)


def assert_shows_own_pixels(frame, view, rgb, zoom):
    """`view` is in the pixels of `rgb`, each of which takes `zoom` of the screen's."""
    shot = np.asarray(Image.open(io.BytesIO(frame.screenshot())).convert("RGB"))
    column, row = int(view[0]) + 3, int(view[1]) + 3
    x, y = round(zoom * (column - view[0])), round(zoom * (row - view[1]))
    for inset in zoom // 3, 2 * zoom // 3:
        squares = shot[y + inset :: zoom, x + inset :: zoom][:4, :6]
        assert np.array_equal(squares, rgb[row : row + 4, column : column + 6])


def test_both_copies_zoom_together_to_their_own_pixels_also_from_right_to_left(page):
    coarse, fine = rescale(edited(), 0.5)[:, 20:], street()
    compare(page, saved(coarse, "PNG"), saved(fine[:, ::-1], "PNG"), "differ in one region")
    page.evaluate("document.documentElement.dir = 'rtl'")
    picture = page.locator(".st-key-copies_picture")
    frame, wipe = picture.get_by_role("img").first, picture.get_by_role("slider").first
    whole, width = in_view(picture), frame.bounding_box()["width"]
    frame.click(position={"x": width / 4, "y": 50})
    expect(wipe).to_have_value("25")
    wipe.press("ArrowRight")
    expect(wipe).to_have_value("26")
    first, second = (title.bounding_box()["x"] for title in picture.locator(".title").all())
    assert first < second

    picture.get_by_role("button", name="Zoom to region 1").click()
    region = in_view(picture)
    assert region[2] < whole[2] / 1.5
    expect(picture.locator(".number")).to_be_in_viewport(ratio=1)
    frame.hover(position={"x": width / 2, "y": 50})
    page.mouse.down()
    frame.hover(position={"x": width / 2 + 40, "y": 50})
    page.mouse.up()
    assert in_view(picture)[0] < region[0]
    expect(wipe).to_have_value("26")
    line = picture.locator(".divider").bounding_box()
    page.mouse.move(line["x"], line["y"] + 50)
    page.mouse.down()
    page.mouse.move(line["x"] + 1 + width / 10, line["y"] + 50)
    page.mouse.up()
    expect(wipe).to_have_value("36")

    picture.get_by_role("checkbox", name="Outlines").uncheck()
    for _ in range(6):
        frame.press("+")
    expect(picture.get_by_role("status")).to_have_text("16×, true pixels")
    wipe.press("End")
    assert_shows_own_pixels(frame, in_view(picture), coarse, 32)
    wipe.press("Home")
    assert_shows_own_pixels(frame, 2 * np.add(in_view(picture), (20, 0, 0, 0)), fine, 16)
    frame.press("0")
    assert in_view(picture) == pytest.approx(whole)


def test_a_copy_in_perspective_stays_aligned_when_zoomed(page):
    slant = np.array([[1.1, 0.05, -20], [0.02, 1.1, -15], [2e-4, 1e-4, 1]])
    slanted = cv2.warpPerspective(street(), slant, (560, 420))
    compare(page, saved(street(), "PNG"), saved(slanted, "PNG"), "")
    picture = page.locator(".st-key-copies_picture")
    frame, wipe = picture.get_by_role("img").first, picture.get_by_role("slider").first
    for key in "++":
        frame.press(key)
    expect(picture.get_by_role("status")).to_contain_text("true pixels")

    def shown(end):
        wipe.press(end)
        return np.asarray(Image.open(io.BytesIO(frame.screenshot())).convert("L"), float)[:, 9:-9]

    first, second = shown("End"), shown("Home")
    assert not np.array_equal(first, second)
    assert np.hypot(*cv2.phaseCorrelate(first, second)[0]) < 1
    assert np.corrcoef(first.ravel(), second.ravel())[0, 1] > 0.95


def test_strangers_zoom_side_by_side_on_a_phone(phone):
    strangers = street(), street(1)
    compare(phone, *(saved(rgb, "PNG") for rgb in strangers), "Not the same picture")
    picture = phone.locator(".st-key-copies_apart")
    frames = [picture.get_by_role("img", name=name) for name in ("This copy", "The other copy")]
    for key in ["+"] * 6 + ["ArrowRight"]:
        frames[1].press(key)
    expect(picture.get_by_role("status")).to_have_text("16×, true pixels")
    for frame, rgb in zip(frames, strangers, strict=True):
        assert_shows_own_pixels(frame, in_view(picture), rgb, 16)


def test_a_journalist_searches_compares_and_reports(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("")
    open_photo(page, "viral.jpg", reposted(edited()))
    page.get_by_role("button", name="Find an earlier copy").press("Enter")
    expect(page.get_by_role("link", name="TinEye")).to_be_in_viewport()
    expect(page.locator("summary:focus")).to_contain_text("Search for an earlier copy")
    settle(page)
    expect(page.get_by_role("link", name="TinEye")).to_have_attribute("href", "https://tineye.com/")
    picture = page.get_by_alt_text("The picture to search with")
    plain = picture.get_attribute("src")
    page.get_by_text("Mirror image", exact=True).click()
    expect(picture).not_to_have_attribute("src", plain)
    page.get_by_role("button", name="Copy the picture").click()
    expect(page.get_by_text("Copied. Paste it")).to_be_visible()
    assert page.evaluate(CLIPBOARD_SIZE) == [420, 315]

    found = page.locator("[class*=st-key-found_copy_] input[type=file]")
    found.set_input_files(as_files({"empty.jpg": b""}))
    expect(page.get_by_text("Drop in the other copy")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text(
        "“empty.jpg” was not opened. This file is empty"
    )
    settle(page)
    second_copy = page.locator("[class*=st-key-second_copy_] input[type=file]")
    second_copy.set_input_files(as_files({MARKUP: saved(street(), "JPEG", quality=95)}))
    expect(page.get_by_role("heading", level=2)).to_have_text(
        "The two copies differ in one region."
    )
    expect(page.get_by_text("Region 1, at the top right")).to_be_visible()
    expect(page.get_by_text(f"The other copy: {MARKUP}")).to_be_visible()
    settle(page)

    other_copy, its_tag = page.locator(".sheet").last, page.locator(".title.first")
    page.get_by_role("slider", name="Wipe position").press("End")
    expect(other_copy).to_have_css("clip-path", "inset(0px 0px 0px 100%)")
    page.get_by_role("radio", name="Blink").check()
    page.wait_for_function("tag => !tag.hidden", arg=its_tag.element_handle())
    page.wait_for_function("tag => tag.hidden", arg=its_tag.element_handle())
    page.get_by_role("button", name="Switch").click()
    expect(page.get_by_role("button", name="Play")).to_be_visible()

    page.get_by_role("button", name="Make a report with this comparison").click()
    expect(page.locator("summary:focus")).to_contain_text("Report for your editor")
    settle(page)
    report = download(page, "Download the report").decode()
    assert "The two copies differ in one region." in report and 'alt="The other copy"' in report


@pytest.mark.parametrize("corner", [(300, 200), (300, 6), (10, 455)])
def test_no_mark_covers_a_changed_digit(phone, corner):
    def with_digit(digit):
        picture = Image.fromarray(street())
        draw = ImageDraw.Draw(picture)
        draw.rectangle((*corner, corner[0] + 20, corner[1] + 20), "white")
        draw.text(corner, digit, "black", font_size=18)
        return saved(np.asarray(picture), "PNG")

    compare(phone, with_digit("1"), with_digit("8"), "differ in one region")
    phone.get_by_role("slider", name="Wipe position").press("End")
    picture = phone.get_by_role("img", name="This copy")

    def digit():
        shot = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
        box = np.add(corner * 2, (0, 4, 11, 19)) * shot.width / 640
        return np.asarray(shot.crop(box.tolist()), int)

    phone.get_by_role("button", name="Fit").click(force=True)
    expect(phone.get_by_text("true pixels")).to_be_visible()
    marked = digit()
    phone.get_by_role("checkbox", name="Outlines").uncheck()
    assert np.abs(marked - digit()).max() < 16
    assert marked.max() > 240, "a title's dark plate lies over it"


def test_no_answer_shows_english_in_another_language(new_page):
    others = {"copies-means-edit": street(), "copies-means-shifted": second_shot()}
    others["copies-means-unrelated"] = street(1)
    with running_app(SPLICECHECK_LANGUAGE=PSEUDO) as app, speaking(PSEUDO):
        page = new_page(app.url)
        page.goto("Two_copies")
        settle(page)
        send_photo(page, "1", reposted(edited()))
        expect(page.get_by_text(say("copies-drop-hint"))).to_be_visible()
        settle(page)
        assert english_on(page, "JPEG") == []
        for key, rgb in others.items():
            second_copy = page.locator("[class*=st-key-second_copy_] input[type=file]")
            second_copy.set_input_files(as_files({"2": saved(rgb, "PNG")}))
            expect(page.get_by_text(say(key))).to_be_visible(timeout=PATIENCE_MS)
            settle(page)
            assert english_on(page, "JPEG", "PNG") == []


def test_the_embedded_thumbnail_is_one_click_away_on_a_phone(phone):
    thumbnail = saved(rescale(street(), 0.25), "JPEG")
    phone.goto("Two_copies")
    open_photo(
        phone, "a.jpg", saved(edited()[:, 100:], "JPEG", exif=exif_with_thumbnail(thumbnail))
    )
    phone.get_by_role("button", name="Compare with the embedded thumbnail").click()
    expect(phone.get_by_role("heading", level=2)).to_contain_text("differ in one region")
    expect(phone.get_by_text("This copy lacks 16% of what the other one shows.")).to_be_visible()
    frame = phone.get_by_role("img", name="This copy").bounding_box()
    assert frame["width"] > 300 and frame["x"] + frame["width"] <= 390
    settle(phone)
    phone.get_by_role("button", name="Remove the other copy").click()
    expect(phone.get_by_role("heading", level=2)).to_have_count(0)
