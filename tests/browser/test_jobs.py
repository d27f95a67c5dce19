"""The journalist's, the triage team's and the workshop's job, each from start to download."""

import csv
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, settle, unfold
from splicecore.imaging.encoding import encode
from splicecore.synthesis.examples import load_examples
from tests.files import HOSTILE_NAMES, exif_with_location, zipped
from tests.synthetic import camera_photo, spliced_photo

MARKUP = "<img src=x> ![a](b)"


def test_a_journalist_checks_a_photo_and_sends_a_report(page, browser):
    page.goto("")
    data = encode(spliced_photo(), "PNG", exif=exif_with_location(Software=MARKUP))
    open_photo(page, "<img src=x>.jpg", data)
    unfold(page, "File facts")
    expect(page.get_by_role("cell", name=MARKUP, exact=True)).to_be_visible()
    expect(page.get_by_role("cell", name="48.85823° N")).to_be_visible()
    unfold(page, "Would a splice show in this photo?")
    expect(page.get_by_text("of 5 patches that we planted")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Box this region").click()
    expect(page.get_by_text("This box differs by more than")).to_be_visible()
    go_to(page, "Check a photo")

    unfold(page, "Report for your editor")
    page.get_by_label("Your notes").fill(f"From a reader. {MARKUP}")
    html = download(page, "Download the report").decode()
    assert page.locator("img[src=x], img[src=b]").count() == 0
    assert "48.858" not in html

    report = browser.new_page()
    report.set_content(html)
    for text in "<img src=x>.jpg", f"From a reader. {MARKUP}", "The box that was tested":
        expect(report.get_by_text(text, exact=True)).to_be_visible()
    assert report.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert report.pdf().startswith(b"%PDF")


def test_a_team_triages_a_zip_and_opens_the_worst(page):
    files = {name: encode(camera_photo(seed), "JPEG") for seed, name in enumerate(HOSTILE_NAMES, 1)}
    archive = zipped({"broken.jpg": b"", "day 2/pasted.png": encode(spliced_photo(), "PNG")})
    page.goto("Triage")
    settle(page)
    page.locator("input[type=file]").set_input_files(
        [
            {"name": name, "mimeType": "application/octet-stream", "buffer": data}
            for name, data in (files | {"inbox.zip": archive}).items()
        ]
    )
    expect(page.get_by_text("Inconsistent: 1 · Nothing found: 4 · Error: 1")).to_be_visible()
    settle(page)
    table = download(page, "Download the table").decode("utf-8-sig")
    first, *middle, last = csv.DictReader(io.StringIO(table))
    assert (first["file"], first["verdict"]) == ("inbox.zip/day 2/pasted.png", "inconsistent")
    assert {row["file"] for row in middle} == {"'=1+1.jpg", *HOSTILE_NAMES[1:]}
    assert "empty" in last["error"]
    expect(page.locator("[role=gridcell]").first).to_be_attached()  # They follow the drawing.
    assert set(HOSTILE_NAMES) <= set(page.locator("[role=gridcell]").all_text_contents())

    page.get_by_test_id("stDataFrame").hover(position={"x": 200, "y": 70})
    settle(page)
    page.get_by_test_id("stDataFrame").click(position={"x": 220, "y": 70}, delay=100)
    expect(page.get_by_text("inbox.zip/day 2/pasted.png · 640×480 px")).to_be_visible()
    expect(page.get_by_role("heading", level=2)).to_contain_text("inconsistent with the rest")


def test_a_participant_guesses_then_splices_and_watches_the_evidence_fade(page):
    examples = load_examples()
    page.goto("Workshop")
    for example in examples:
        expect(page.get_by_role("heading", name=example.title)).to_be_visible()
        settle(page)
        page.get_by_role("button", name="Spliced").click()
        expect(page.get_by_text(example.lesson)).to_be_visible()
        page.get_by_role(
            "button", name="See your score" if example == examples[-1] else "Next photo"
        ).click()
    spliced = sum(example.spliced for example in examples)
    expect(page.get_by_text(f"You got {spliced} of {len(examples)} right")).to_be_visible()

    page.get_by_role("tab", name="Make a splice").click()
    expect(page.get_by_text("The check says: One region is inconsistent")).to_be_visible()
    settle(page)
    picture, mask = (
        np.asarray(Image.open(io.BytesIO(download(page, label))))
        for label in ("Download your splice", "Download its true mask")
    )
    assert picture.shape[:2] == mask.shape
    assert (mask > 0).mean() == pytest.approx(np.pi / 4 * 0.25 * 0.4, abs=0.01)
    page.get_by_role("slider", name="JPEG quality").press("End")
    expect(page.get_by_text("The check says: This file cannot be assessed")).to_be_visible()
    expect(page.get_by_role("row")).to_have_count(3)
