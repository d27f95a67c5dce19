"""From a search to a comparison and its report."""

import io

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

    page.get_by_role("link", name="Found one?").click()
    expect(page.get_by_text("Drop in the other copy")).to_be_visible()
    settle(page)
    second_copy = page.locator("[class*=st-key-second_copy_] input[type=file]")
    second_copy.set_input_files(as_files({"empty.jpg": b""}))
    expect(page.get_by_role("alert")).to_contain_text(
        "“empty.jpg” was not opened. This file is empty"
    )
    settle(page)
    second_copy.set_input_files(as_files({MARKUP: saved(street(), "JPEG", quality=95)}))
    expect(page.get_by_role("heading", level=2)).to_have_text(
        "The two copies differ in one region."
    )
    expect(page.get_by_text("Region 1, at the top right")).to_be_visible()
    expect(page.get_by_text(f"The other copy: {MARKUP}")).to_be_visible()
    settle(page)

    this_copy, its_tag = page.get_by_alt_text("This copy"), page.locator(".tag.first")
    page.get_by_role("slider", name="Wipe position").press("Home")
    expect(this_copy).to_have_css("clip-path", "inset(0px 100% 0px 0px)")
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

    phone.goto("Two_copies")
    open_photo(phone, "a.png", with_digit("1"))
    second_copy = phone.locator("[class*=st-key-second_copy_] input[type=file]")
    second_copy.set_input_files(as_files({"b.png": with_digit("8")}))
    expect(phone.get_by_role("heading", level=2)).to_contain_text("differ in one region")
    settle(phone)
    phone.get_by_role("slider", name="Wipe position").press("End")
    picture = phone.get_by_alt_text("This copy")

    def digit():
        shot = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
        box = np.add(corner * 2, (0, 4, 11, 19)) * shot.width / 640
        return np.asarray(shot.crop(box.tolist()), int)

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
    frame = phone.get_by_alt_text("This copy").bounding_box()
    assert frame["width"] > 300 and frame["x"] + frame["width"] <= 390
    settle(phone)
    phone.get_by_role("button", name="Remove the other copy").click()
    expect(phone.get_by_role("heading", level=2)).to_have_count(0)
