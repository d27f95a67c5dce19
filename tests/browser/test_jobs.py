"""The journalist's job, from the upload to the download."""

from playwright.sync_api import expect

from benchmarks.driving import download, go_to, open_photo, settle, unfold
from splicecore.imaging.encoding import encode
from tests.files import exif_with_location
from tests.synthetic import spliced_photo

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
