"""No way out of a page loses a note, even one that is still being typed."""

from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, settle, unfold
from tests.browser.gestures import paste
from tests.browser.relay import relay_to
from tests.files import noise, saved

PHOTO = saved(noise((40, 60, 3)), "PNG")


def notes_field(page):
    settle(page)
    field = page.get_by_label("Your notes")
    if not field.is_visible():
        unfold(page, "Report for your editor")
    return field


def test_a_note_outlasts_the_browsers_back_the_way_to_the_list_and_close(page):
    page.goto("Triage")
    settle(page)
    file = {"name": "mine.png", "mimeType": "image/png", "buffer": PHOTO}
    page.locator("input[type=file]").set_input_files(file)
    row = page.get_by_role("button", name="mine.png: ")
    for note, leave in {
        "Rang the agency.": page.go_back,
        "They will ring back.": page.get_by_role("link", name="Back to the list").click,
    }.items():
        settle(page)
        row.click()
        expect(page.get_by_text("mine.png · ")).to_be_visible()
        notes_field(page).fill(note)  # and it keeps the focus
        leave()
        expect(page.get_by_role("row").filter(has=row)).to_contain_text(note)
    go_to(page, "Check a photo")
    expect(notes_field(page)).to_have_value(note)
    assert note in download(page, "Download the report").decode()

    notes_field(page).fill("Last words.")
    page.get_by_role("button", name="Close", exact=True).first.click()
    expect(page.get_by_text("Or try an example")).to_be_visible()
    unfold(page, "Your notes on an earlier photo are kept")
    expect(page.get_by_test_id("stCode")).to_have_text("Last words.")
    open_photo(page, "renamed.png", PHOTO)
    expect(notes_field(page)).to_have_value("Last words.")


def test_a_long_text_a_lost_network_and_a_picture_are_each_answered(new_page, server):
    with relay_to(server.url) as relay:
        page = new_page(relay.url)
        page.goto("")
        open_photo(page, "mine.png", PHOTO)
        notes_field(page).fill("Kept.")
        paste(page, "text/plain", b"x" * 10_500)
        expect(page.get_by_text("at most 10,000 characters")).to_be_in_viewport()
        expect(notes_field(page)).to_have_value("Kept.")

        relay.app_url = None
        lost = page.get_by_text("connection to SpliceCheck is lost")
        expect(lost).to_be_in_viewport()
        relay.app_url = server.url
        expect(lost).to_have_count(0)

        notes_field(page).fill("Kept, and more.")
        paste(page, "image/png", saved(noise((30, 50, 3)), "PNG"))
        expect(page.get_by_text("image.png · 50×30 px")).to_be_visible()
        settle(page)
        page.get_by_role("button", name="Undo").click()
        expect(page.get_by_text("mine.png · ")).to_be_visible()
        expect(notes_field(page)).to_have_value("Kept, and more.")
