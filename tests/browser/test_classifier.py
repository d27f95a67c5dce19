import csv
import io
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import splicecore
from benchmarks.driving import download, open_photo, settle, unfold
from splicecore.gkswf.storage import bundled_model, dump_model
from splicecore.synthesis.examples import example_of


def send_model(page, data):
    settle(page)
    file = {"name": "mine.npz", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("[class*=st-key-model_file] input[type=file]").set_input_files(file)


def needle_side(page):
    needle, track = (page.locator(f".gauge {part}").bounding_box() for part in ("i", ".track"))
    is_right = needle["x"] + needle["width"] / 2 > track["x"] + track["width"] / 2
    return "spliced" if is_right else "not_spliced"


def sure_model(leak):
    """One that calls every photo spliced, and whose own tests were all right."""
    model = bundled_model()
    training = replace(model.training, margins=200.0 * model.training.spliced - 100, leak=leak)
    calibration = replace(model.calibration, offset=9, reach=1e9)
    return dump_model(replace(model, calibration=calibration, training=training))


def test_the_lesson_beside_the_check_its_details_and_models_of_ones_own(page):
    data = example_of("ai_label").path.read_bytes()
    photo = splicecore.load_photo(data)
    call = splicecore.classify(photo)
    page.goto("Classifier")
    open_photo(page, "photo.jpg", data)
    for text in "A lesson, not an opinion", f"here, {call.lean:.2f}.", "Signs of AI":
        expect(page.get_by_text(text)).to_be_visible()
    expect(page.get_by_text(re.compile("spliced|The two ", re.IGNORECASE))).to_have_count(0)
    expect(page.get_by_role("img", name="Texture map")).to_have_count(3)

    unfold(page, "Details")
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    _, values = csv.reader(io.StringIO(download(page, "Download the features").decode()))
    assert list(map(float, values)) == pytest.approx(call.features)

    unfold(page, "Use a model of your own")
    send_model(page, b"not a model")
    expect(page.get_by_text("not a SpliceCheck classifier model")).to_be_visible()
    send_model(page, sure_model("none"))
    own = page.get_by_text("This comes from your own model: mine.npz")
    expect(own).to_be_visible()
    expect(page.get_by_text("it leans towards “spliced”")).to_be_visible()
    settle(page)
    assert needle_side(page) == "spliced"
    expect(page.get_by_text("right about 9 in 10")).to_be_visible()

    send_model(page, sure_model("found"))
    expect(page.get_by_text("the way a file was saved gives its label away")).to_be_visible()
    settle(page)
    expect(page.get_by_text(re.compile("in 10 times|95% interval|AUC|leans"))).to_have_count(0)
    page.get_by_role("button", name="Go back to the bundled model").press("Enter")
    expect(own).to_have_count(0)
