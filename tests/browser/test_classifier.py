import csv
import io
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import splicecore
from benchmarks.driving import download, open_photo, settle, unfold
from splicecore.gkswf.storage import bundled_model, dump_model
from splicecore.reporting import classifier_wording
from splicecore.synthesis.examples import load_examples


def send_model(page, data):
    settle(page)
    file = {"name": "mine.npz", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("[class*=st-key-model_file] input[type=file]").set_input_files(file)


def test_the_call_its_charts_its_features_and_a_model_of_ones_own(page):
    data = load_examples()[1].path.read_bytes()
    call = splicecore.classify(splicecore.load_photo(data))
    page.goto("Classifier")
    open_photo(page, "photo.jpg", data)
    expect(page.get_by_role("heading", level=2)).to_have_text(classifier_wording.headline(call))
    expect(page.get_by_text(classifier_wording.track_record(call))).to_be_visible()
    expect(page.get_by_text(classifier_wording.CANNOT_LOCATE)).to_be_visible()
    expect(page.get_by_role("img", name="Texture map")).to_have_count(3)
    expect(page.locator(".js-plotly-plot")).to_have_count(2)

    unfold(page, "The 12 features")
    _, values = csv.reader(io.StringIO(download(page, "Download the features").decode()))
    assert list(map(float, values)) == pytest.approx(call.features)

    unfold(page, "Use a model of your own")
    send_model(page, b"not a model")
    expect(page.get_by_text("not a SpliceCheck classifier model")).to_be_visible()
    model = bundled_model()
    sure = replace(model, calibration=replace(model.calibration, offset=9, reach=1e9))
    send_model(page, dump_model(sure))
    expect(page.get_by_text("This call comes from your own model: mine.npz")).to_be_visible()
    expect(page.get_by_role("heading", level=2)).to_contain_text("Leans spliced")
