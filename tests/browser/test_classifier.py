import csv
import io
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import splicecore
from benchmarks.driving import download, open_photo, settle, unfold
from splicecore.gkswf.storage import bundled_model, dump_model
from splicecore.rendering import classifier_wording, wording
from splicecore.runtime.bands import band_of
from splicecore.synthesis.examples import example_of


def send_model(page, data):
    settle(page)
    file = {"name": "mine.npz", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("[class*=st-key-model_file] input[type=file]").set_input_files(file)


def needle_side(page):
    needle, track = (page.locator(f".gauge {part}").bounding_box() for part in ("i", ".track"))
    is_right = needle["x"] + needle["width"] / 2 > track["x"] + track["width"] / 2
    return "spliced" if is_right else "not_spliced"


def test_the_side_beside_the_check_its_details_and_a_model_of_ones_own(page):
    data = example_of("ai_label").path.read_bytes()
    photo = splicecore.load_photo(data)
    call, finding = splicecore.classify(photo), splicecore.check(photo)
    page.goto("Classifier")
    open_photo(page, "photo.jpg", data)
    for text in (
        classifier_wording.headline(call),
        classifier_wording.track_record(call, band_of(photo)),
        wording.headline(finding),
        classifier_wording.beside_check(call, finding),
        "That label counts for more",
    ):
        expect(page.get_by_text(text)).to_be_visible()
    assert needle_side(page) == call.side
    expect(page.get_by_role("img", name="Texture map")).to_have_count(3)

    unfold(page, "Details")
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    _, values = csv.reader(io.StringIO(download(page, "Download the features").decode()))
    assert list(map(float, values)) == pytest.approx(call.features)

    unfold(page, "Use a model of your own")
    send_model(page, b"not a model")
    expect(page.get_by_text("not a SpliceCheck classifier model")).to_be_visible()
    model = bundled_model()
    sure = replace(model, calibration=replace(model.calibration, offset=9, reach=1e9))
    send_model(page, dump_model(sure))
    own = page.get_by_text("This opinion comes from your own model: mine.npz")
    expect(own).to_be_visible()
    expect(page.get_by_text("it leans towards “spliced”")).to_be_visible()
    settle(page)
    assert needle_side(page) == "spliced"
    page.get_by_role("button", name="Go back to the bundled model").press("Enter")
    expect(own).to_have_count(0)
