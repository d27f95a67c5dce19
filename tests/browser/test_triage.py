"""A team works through a list, by mouse, by keyboard and on a phone."""

import csv
import io

from playwright.sync_api import expect

from benchmarks.driving import download, go_to, settle, unfold
from splicecore.imaging.encoding import encode
from tests.browser.relay import relay_to
from tests.copies import edited, reposted, street
from tests.files import HOSTILE_NAMES, noise, saved, zipped
from tests.synthetic import spliced_photo

DEEP = "from the field/2024/second week/Tuesday afternoon/camera two/selected for the desk"


def tiny(seed):
    return saved(noise((20 + seed, 24, 3)), "PNG")


def add(page, files):
    page.locator("input[type=file]").set_input_files(
        [
            {"name": name, "mimeType": "application/octet-stream", "buffer": data}
            for name, data in files.items()
        ]
    )


def row(page, name):
    return page.get_by_role("row").filter(has=page.get_by_text(name, exact=True))


def table(page):
    text = download(page, "Download the table").decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_no_file_vanishes_from_the_list(new_page, server, tmp_path):
    archive = zipped({f"{DEEP}/pasted.png": encode(spliced_photo(), "PNG")})
    (tmp_path / "inbox.zip").write_bytes(archive)
    (tmp_path / "cut.zip").write_bytes(archive[:900])
    with (tmp_path / "huge.zip").open("wb") as huge:
        huge.truncate(241_000_000)
    with relay_to(server.url) as relay:
        page = new_page(relay.url)
        page.goto("Triage")
        settle(page)
        page.locator("input[type=file]").set_input_files(sorted(tmp_path.iterdir()))
        expect(page.get_by_text("Signs of editing: 1 · Not checked: 2")).to_be_visible()
        settle(page)

        relay.uploads_pass.clear()
        add(page, {name: tiny(seed) for seed, name in enumerate(HOSTILE_NAMES)})
        expect(page.get_by_test_id("stFileChip").first).to_be_visible()
        row(page, "pasted.png").locator(".reason").click()
        expect(page.get_by_text("as soon as your files have arrived")).to_be_visible()
        relay.uploads_pass.set()
        expect(page.get_by_text(f"inbox.zip/{DEEP}/pasted.png · 640×480 px")).to_be_visible()
        go_to(page, "Triage")
        expect(page.get_by_text("Signs of editing: 1 · Cannot assess: 4")).to_be_visible()
        settle(page)

        expect(row(page, "huge.zip")).to_contain_text("larger than the limit of 200 MB")
        expect(row(page, "cut.zip")).to_contain_text("damaged or incomplete")
        for name in HOSTILE_NAMES:
            expect(row(page, name.rpartition("/")[2])).to_be_visible()
        assert page.locator("img[src=x], img[src=b]").count() == 0
        first, *others = table(page)
        assert (first["file"], first["verdict"]) == (f"inbox.zip/{DEEP}/pasted.png", "inconsistent")
        expected = ["'=1+1.jpg", *HOSTILE_NAMES[1:], "huge.zip", "cut.zip"]
        assert sorted(each["file"] for each in others) == sorted(expected)


def test_a_keyboard_goes_through_the_list_and_comes_back_to_its_place_and_notes(page):
    page.goto("Triage")
    settle(page)
    add(page, {"in.zip": zipped({f"{DEEP}/{n}.png": tiny(n) for n in range(20, 0, -1)})})
    expect(page.get_by_text("Cannot assess: 20")).to_be_visible()
    settle(page)
    page.get_by_role("combobox", name="Order of the list").click()
    page.get_by_role("option", name="By name").click()
    names = page.locator("button.name")
    expect(names).to_have_text([f"{n}.png" for n in range(1, 21)])
    assert row(page, "1.png").inner_text().split()[0] == "1.png"
    settle(page)

    page.get_by_role("button", name="Clear the list").press("Tab")
    expect(names.first).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.press("ArrowUp")
    expect(names.nth(18)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"{DEEP}/19.png · ")).to_be_visible()
    expect(page.get_by_role("heading", name="Cannot assess")).to_be_focused()
    settle(page)
    unfold(page, "Report for your editor")
    page.get_by_label("Your notes").fill("Ask the sender.")
    page.keyboard.press("Tab")
    settle(page)
    page.get_by_role("link", name="Back to the list").press("Enter")
    expect(names.nth(18)).to_have_text("19.png")
    expect(names.nth(18)).to_be_focused()
    expect(names.nth(18)).to_be_in_viewport()

    expect(row(page, "19.png")).to_contain_text("Your notes: Ask the sender.")
    saved_rows = table(page)
    assert [each["file"].rpartition("/")[2] for each in saved_rows] == names.all_inner_texts()
    assert saved_rows[18]["your_notes"] == "Ask the sender."

    names.first.hover()
    page.get_by_role("button", name="Clear the list").click()
    expect(names).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(names).to_have_count(20)
    names.nth(18).click()
    expect(page.get_by_text(f"{DEEP}/19.png · ")).to_be_visible()
    settle(page)
    unfold(page, "Report for your editor")
    expect(page.get_by_label("Your notes")).to_have_value("Ask the sender.")
    expect(page.get_by_text("Your notes on an earlier photo")).to_have_count(0)


def test_a_phone_shows_which_files_are_copies_and_where_they_differ(phone):
    files = {
        "repost.jpg": reposted(edited()),
        "stranger.jpg": reposted(street(1)),
        "full.jpg": saved(street(), "JPEG", quality=95),
    }
    phone.goto("Triage")
    settle(phone)
    add(phone, files)
    expect(row(phone, "repost.jpg")).to_contain_text("Differs from the best copy at the top right")
    expect(phone.get_by_text("differ from the best copy of their picture: 1")).to_be_visible()
    settle(phone)
    assert phone.get_by_role("table").evaluate("(table) => table.scrollWidth") <= 390
    copies = [(each["file"], each["copy_of"]) for each in table(phone)]
    copies.remove(("stranger.jpg", ""))
    assert copies == [("full.jpg", "repost.jpg"), ("repost.jpg", "")]
    phone.get_by_role("button", name="Compare with the best copy").tap()
    expect(phone.get_by_role("heading", level=2)).to_contain_text("differ in one region")
    expect(phone.get_by_text("The other copy: full.jpg")).to_be_visible()
