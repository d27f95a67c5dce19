"""A photo leaves the server's memory once it is replaced or closed, with no further click."""

import pytest
from playwright.sync_api import expect

from benchmarks.driving import open_photo, settle
from splicecore.imaging.encoding import encode
from tests.synthetic import spliced_photo

# The server keeps the Workshop's examples too, for all visitors.
FILES = [encode(spliced_photo(seed), "BMP") for seed in range(2)]


@pytest.mark.parametrize("path", ["", "Compare", "Box", "Classifier"])
def test_a_replaced_or_closed_photo_is_freed_while_the_visitor_stays(new_page, watched, path):
    page = new_page(watched.url)
    page.goto(path)
    for name, data in zip(("first.bmp", "second.bmp"), FILES, strict=True):
        open_photo(page, name, data)
        watched.wait_until_it_holds(data, among=FILES)
    page.get_by_role("button", name="Close", exact=True).first.click()
    watched.wait_until_it_holds(among=FILES)


def test_a_replaced_workshop_photo_is_freed(new_page, watched):
    page = new_page(watched.url)
    page.goto("Workshop")
    page.get_by_role("tab", name="2. Make a splice").click()
    settle(page)
    page.locator(".st-key-host_choice").get_by_role("combobox").click()
    page.get_by_role("option", name="A photo of your own").click()
    for number, data in enumerate(FILES):
        uploader = page.locator(f".st-key-host_file_{number} input[type=file]")
        uploader.set_input_files({"name": "own.bmp", "mimeType": "image/bmp", "buffer": data})
        expect(page.get_by_text("Your tries with this paste")).to_be_visible()
        settle(page)
        watched.wait_until_it_holds(data, among=FILES)
