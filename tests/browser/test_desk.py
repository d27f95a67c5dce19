"""A desk carries a case to its end, hands it to a colleague, and works through a list."""

import csv
import io

import pytest
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, send_photo, settle, unfold
from tests.browser.conftest import PHONE
from tests.files import noise, saved, xmp, zipped
from tests.signing import SOURCE_TYPES
from tests.synthetic import camera_photo, spliced_photo

TAGS = 'photoshop:Credit="An Agency" photoshop:DateCreated="2005-07-14"'
LABEL = f'{TAGS} Iptc4xmpExt:DigitalSourceType="{SOURCE_TYPES}trainedAlgorithmicMedia"'
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_each_answer_shows_with_its_picture_and_next_step_on_the_first_screen(
    new_page, server, device
):
    files = {
        "Signs of editing": saved(spliced_photo(), "PNG"),
        "Signs of AI": saved(camera_photo()[:150], "JPEG", xmp=xmp(LABEL)),
        "Nothing found": saved(camera_photo(), "PNG"),
        "Cannot tell": saved(camera_photo()[:, :300], "JPEG", quality=60, xmp=xmp(TAGS)),
        "Cannot assess": saved(camera_photo()[:100, :100], "PNG"),
    }
    page = new_page(server.url, **device)
    page.goto("")
    for number, (answer, data) in enumerate(files.items()):
        open_photo(page, f"{number}.jpg", data)
        card = page.locator("[class*=st-key-verdict_]")
        expect(card.get_by_role("heading")).to_have_text(answer)
        assert len(card.inner_text().split()) <= 60
        for part in card, page.locator(".st-key-answer_picture .frame"):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_from_an_upload_to_a_signed_report_and_to_a_colleague(page, new_page, server):
    page.goto("")
    open_photo(page, "harbour.png", saved(spliced_photo(), "PNG"))
    page.get_by_role("button", name="Find an earlier copy").click()
    earlier = {
        "name": "earlier.png",
        "mimeType": "image/png",
        "buffer": saved(camera_photo(), "PNG"),
    }
    page.locator("[class*=st-key-found_copy] input[type=file]").set_input_files(earlier)
    expect(page.get_by_text("The other copy: earlier.png")).to_be_visible()
    settle(page)
    go_to(page, "Check a photo")

    page.get_by_role("button", name="Your conclusion").click()
    page.get_by_label("The claim").fill("A <b>ship</b> on fire")
    page.get_by_role("button", name="Dismiss", exact=True).first.click()
    expect(page.get_by_text("Give a reason first")).to_be_visible()
    page.get_by_label("Reason to dismiss: Region 1 (Pasted").fill("A sticker on the glass")
    page.keyboard.press("Enter")
    expect(page.locator(".st-key-answer_picture .tag")).to_have_text("1: dismissed")
    settle(page)
    page.get_by_text("Add a mark of your own").click()
    settle(page)
    page.locator(".st-key-own_mark .frame").click(position={"x": 90, "y": 300})
    settle(page)
    page.get_by_label("What do you see there?").fill("An old sign")
    page.get_by_role("button", name="Add this mark").click()
    expect(page.locator(".st-key-answer_picture .tag.own")).to_have_text("Own mark A")
    page.get_by_text("The picture does not show what is claimed.").click()
    settle(page)
    page.get_by_label("Your name").fill("The night desk")
    page.get_by_label("In your own words").fill("It is from 2005.")
    page.get_by_role("button", name="Sign", exact=True).click()
    expect(page.get_by_text("Conclusion by The night desk").first).to_be_visible()

    page.get_by_role("button", name="Make a report").click()
    settle(page)
    report = download(page, "Download the report").decode()
    own, software = report.split("What the software found")
    assert "Conclusion by The night desk" in own and "It is from 2005." in own
    assert "Signs of editing" in software and "A sticker on the glass" in software
    page.get_by_label("Your notes").fill("Still being typed")
    page.get_by_role("button", name="Save the case for a colleague").last.click()
    case = download(page, "Download the case")

    colleague = new_page(server.url)
    colleague.goto("")
    settle(colleague)
    send_photo(colleague, "cut.splicecase", case[:-40])
    expect(colleague.get_by_role("alert")).to_contain_text("damaged or cut short")
    settle(colleague)
    send_photo(colleague, "harbour.splicecase", case)
    expect(colleague.get_by_text("harbour.png · 640×480")).to_be_visible()
    settle(colleague)
    expect(colleague.get_by_text("Conclusion by The night desk")).to_be_in_viewport()
    unfold(colleague, "Report for your editor")
    expect(colleague.get_by_label("Your notes")).to_have_value("Still being typed")
    again = download(colleague, "Download the report").decode()
    for words in "night desk", "&lt;b&gt;ship", "A sticker", "An old sign", "earlier.png", "2005.":
        assert words in again


def test_a_list_is_worked_through_by_keys_and_the_table_holds_what_was_decided(page):
    archive = zipped({f"{n:02}.png": saved(noise((20 + n, 24, 3)), "PNG") for n in range(6)})
    page.goto("Triage")
    settle(page)
    files = {"name": "in.zip", "mimeType": "application/zip", "buffer": archive}
    page.locator("input[type=file]").set_input_files(files)
    expect(page.get_by_text("Cannot assess: 6")).to_be_visible()
    settle(page)
    page.get_by_text("Hide what is done").click()
    settle(page)
    names = page.locator("button.name")
    names.first.press("d")
    expect(names).to_have_count(5)
    expect(names.first).to_be_focused()
    settle(page)
    page.keyboard.press("Enter")
    for at, key in enumerate("1n3d5", start=1):
        expect(page.get_by_text(f"{at} of 5")).to_be_visible()
        settle(page)
        page.keyboard.press(key)
    expect(names).to_have_text(["02.png"])
    settle(page)
    rows = csv.DictReader(io.StringIO(download(page, "Download the table").decode("utf-8-sig")))
    assert [(row["done"], row["conclusion"]) for row in rows] == [
        ("yes", ""),
        ("yes", "edited"),
        ("", ""),
        ("yes", "miscaptioned"),
        ("yes", ""),
        ("yes", "unresolved"),
    ]
