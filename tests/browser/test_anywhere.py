"""Pasting and dropping outside the uploader, through the browser's own clipboard and drags."""

from playwright.sync_api import expect

from benchmarks.driving import go_to, settle, unfold
from tests.browser.gestures import drop_on_heading, paste
from tests.files import noise, saved

PICTURE = saved(noise((40, 60, 3)), "PNG")


def notice(page):
    return page.locator(".notice")


def test_a_picture_is_pasted_with_nothing_focused(page, tmp_path):
    page.goto("")
    settle(page)
    expect(page.get_by_text("You can also paste one")).to_be_visible()
    assert page.evaluate("document.activeElement === document.body")
    paste(page, "text/plain", b"https://photos.invalid/a.jpg")
    expect(notice(page)).to_contain_text("fetches nothing")
    paste(page, "image/png", PICTURE)
    expect(notice(page)).to_contain_text("lost its metadata")
    expect(page.get_by_text("image.png · 60×40 px")).to_be_visible()
    settle(page)

    notice(page).get_by_role("button").click()
    unfold(page, "Report for your editor")
    notes = page.locator("textarea").first
    notes.click()
    paste(page, "text/plain", b"https://photos.invalid/source")
    expect(notes).to_have_value("https://photos.invalid/source")
    expect(notice(page)).to_have_count(0)

    stray = tmp_path / "stray.png"
    stray.write_bytes(saved(noise((30, 50, 3)), "PNG"))
    page.get_by_role("heading", level=1).scroll_into_view_if_needed()
    drop_on_heading(page, stray)  # while the field still has the focus
    expect(page.get_by_text("stray.png · 50×30 px")).to_be_visible()
    settle(page)
    unfold(page, "Your notes on an earlier photo are kept")
    expect(page.get_by_test_id("stCode")).to_contain_text("https://photos.invalid/source")


def test_files_are_dropped_outside_the_uploader(page, tmp_path):
    first, second = tmp_path / "first.png", tmp_path / "second.png"
    for path in (first, second):
        path.write_bytes(PICTURE)
    page.goto("Box")
    settle(page)
    drop_on_heading(page, link="https://photos.invalid/a.jpg")
    expect(notice(page)).to_contain_text("fetches nothing")
    drop_on_heading(page, first, second)
    expect(notice(page)).to_contain_text("took the first")
    expect(page.get_by_text("first.png · 60×40 px")).to_be_visible()
    settle(page)
    drop_on_heading(page, second)  # the current photo's uploader, not that of the references
    expect(page.get_by_text("second.png · 60×40 px")).to_be_visible()

    go_to(page, "Triage")
    drop_on_heading(page, first, second)
    expect(page.get_by_text("Cannot assess: 2")).to_be_visible()
    settle(page)
    drop_on_heading(page, tmp_path)
    expect(page.get_by_text("Cannot assess: 4")).to_be_visible()


def test_the_workshop_takes_a_pasted_photo_once_it_asks_for_one(page):
    page.goto("Workshop")
    settle(page)
    paste(page, "image/png", PICTURE)
    expect(notice(page)).to_contain_text("Nothing here is waiting")
    page.get_by_role("tab", name="Make a splice").click()
    settle(page)
    page.locator(".st-key-host_choice input").click()
    page.get_by_role("option").last.click()
    settle(page)
    paste(page, "image/png", PICTURE)
    expect(page.locator(".st-key-host_file_1")).to_be_attached()  # the next uploader
