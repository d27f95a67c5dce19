"""The journalist's job, from the upload through Home's folds."""

import re

from playwright.sync_api import expect

from benchmarks.driving import open_photo, settle, unfold
from splicecore.imaging.encoding import encode
from tests.files import exif_with_location
from tests.synthetic import spliced_photo

MARKUP = "<img src=x> ![a](b)"


def test_a_journalist_reads_the_facts_and_boxes_the_region(page):
    page.goto("")
    data = encode(spliced_photo(), "PNG", exif=exif_with_location(Software=MARKUP))
    open_photo(page, "<img src=x>.jpg", data)
    unfold(page, "File facts")
    expect(page.get_by_role("cell", name=MARKUP, exact=True)).to_be_visible()
    expect(page.get_by_role("cell", name="48.85823° N")).to_be_visible()
    settle(page)
    assert page.locator("img[src=x], img[src=b]").count() == 0
    page.get_by_role("button", name="Details").click()
    page.get_by_role("button", name="Box this region").click()
    expect(page).to_have_url(re.compile("/Box$"))
