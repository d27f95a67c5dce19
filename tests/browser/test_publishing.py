"""The story and the report, from Home to the clipboard, the download and the printed page."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, settle, unfold
from splicecore import Photo, load_photo
from splicecore.base.geometry import Box
from splicecore.copies.comparison import compare_copies
from tests import copies
from tests.cases import case_with, report_of
from tests.files import exif_with_location, noise, saved
from tests.marked import marked
from tests.signing import created, signed
from tests.synthetic import spliced_photo

ADDRESS = "https://posts.invalid/a?b=<img src=x>"


def test_a_journalist_publishes_and_gets_the_report_whatever_is_clicked_meanwhile(page):
    page.goto("")
    open_photo(page, "harbour.png", saved(spliced_photo(), "PNG", exif=exif_with_location()))
    unfold(page, "For your story")
    sentences = page.locator("blockquote").inner_text()
    assert "marked one area" in sentences and "not proof" in sentences
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the picture").click()
    assert started.value.suggested_filename == "harbour-pasted.jpg"
    assert Image.open(io.BytesIO(started.value.path().read_bytes())).width == 1200
    page.get_by_role("button", name="Copy the sentences").press("Enter")
    expect(page.get_by_text("Copied.")).to_be_visible()

    unfold(page, "Conclude and sign")
    unfold(page, "Report for your editor")
    page.get_by_label("The claim").press("ControlOrMeta+v")
    expect(page.get_by_label("The claim")).to_have_value(sentences)
    page.get_by_label("The source's address").fill(ADDRESS)
    page.get_by_text("Add an appendix on the methods").click()
    settle(page)
    page.get_by_label("Your notes").fill("Still being typed")
    files = []
    page.on("download", lambda file: files.append(file))
    with page.expect_download() as started:
        page.get_by_role("button", name="Download the report").click()
        for fold in "File facts", "Report for your editor":
            page.get_by_text(fold, exact=True).dispatch_event("click")
    report = started.value.path().read_text("utf-8")
    for text in sentences, "posts.invalid/a?b=&lt;img", "Still being typed", "Appendix":
        assert text in report

    go_to(page, "Triage")
    go_to(page, "Check a photo")
    expect(page.get_by_role("link", name="Save it again")).to_be_visible()
    unfold(page, "Report for your editor")
    expect(page.get_by_label("The source's address")).to_have_value(ADDRESS)
    assert len(files) == 1
    page.get_by_text("Add an appendix on the methods").click()
    expect(page.get_by_role("link", name="Save it again")).to_have_count(0)
    assert b"Appendix" not in download(page, "Download the report")


def crowded_report(shape, words, regions):
    """With all that can stand on the first page, and more text than fits."""
    data = signed(created("trainedAlgorithmicMedia", softwareAgent=words))
    photo, other = (
        replace(Photo.from_pixels(noise((*shape, 3))), notes=(words,), file=data),
        copies.edited(),
    )
    places = [(24 * index, 24 * (index % 5), 16, 16) for index in range(regions)]
    finding = replace(
        marked(shape, places[2:], [places[:2]] if places else []),
        panels=(Box(0, 0, shape[1], shape[0] - 8),),
        panel_verdicts=("inconsistent",),
        is_cropped=True,
    )
    comparison = compare_copies(
        "a", load_photo(copies.reposted(other)), "b", Photo.from_pixels(other)
    )
    typed = dict.fromkeys(("claim", "source", "notes"), words)
    return report_of(case_with(finding, None, comparison, photo), photo, words, **typed)


@pytest.mark.parametrize(
    ("shape", "words", "regions"),
    [
        ((2400, 800), "A SHOUTED Claim of some length.\n" * 30, 30),
        ((900, 1200), "写真の説明" * 90, 0),
    ],
    ids=["tall with many regions", "wide with none"],
)
def test_the_first_page_is_one_sheet_and_fits_a_phone(browser, shape, words, regions):
    with browser.new_page(viewport={"width": 390, "height": 844}) as page:
        page.set_content(crowded_report(shape, words, regions))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.locator(".details").evaluate("(details) => details.remove()")
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
