import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import splicecore
from benchmarks.driving import download, go_to, open_photo, settle, zoom_ranges
from splicecore.imaging.encoding import encode
from splicecore.synthesis.examples import example_of
from tests.synthetic import camera_photo, spliced_photo


def outline(page, chart=0):
    return page.locator(".js-plotly-plot").nth(chart).evaluate("(it) => it.layout.shapes[1].path")


def test_the_slider_moves_outlines_and_downloads_and_keeps_the_zoom(page):
    exif = Image.Exif()
    exif[0x0112] = 8
    data = encode(np.rot90(spliced_photo(3, box=(360, 120, 192, 176)), -1), "PNG", exif=exif)
    page.goto("")
    open_photo(page, "turned.png", data)
    go_to(page, "Compare")
    expect(page.locator(".js-plotly-plot image")).to_have_count(4)
    at_default = outline(page)
    page.locator(".js-plotly-plot").first.evaluate(
        """async (chart) => {
            const shapes = chart.layout.shapes.map((shape) => ({ ...shape, path: "M0,0" }));
            await Plotly.react(chart, chart.data, { ...chart.layout, shapes, meta: undefined });
        }"""
    )
    assert outline(page) == at_default, "drawn again from an earlier figure, as Streamlit can do"
    points = np.array(re.findall(r"(\d+),(\d+)", at_default), int)
    assert [*points.min(axis=0), *points.max(axis=0)] == pytest.approx([360, 120, 552, 296], abs=60)

    page.get_by_role("button", name="Zoom in").first.click()
    settle(page)
    assert zoom_ranges(page) == [[160, 480, 360, 120]] * 2
    slider = page.get_by_role("slider").first
    for _ in range(2):
        slider.press("PageUp")
        settle(page)
    assert outline(page) != at_default
    assert zoom_ranges(page) == [[160, 480, 360, 120]] * 2

    threshold = float(slider.get_attribute("aria-valuetext"))
    score_map = splicecore.localize(splicecore.load_photo(data), "gu")
    mask = np.asarray(Image.open(io.BytesIO(download(page, "Download mask"))))
    assert np.array_equal(mask, score_map.mask(threshold))
    assert not np.array_equal(mask, score_map.mask())
    assert Image.open(io.BytesIO(download(page, "Download map"))).format == "PNG"

    moved = outline(page)
    go_to(page, "Box")
    go_to(page, "Compare")
    expect(page.locator(".js-plotly-plot image")).to_have_count(4)
    assert outline(page) == moved


def test_a_map_that_misses_the_numbered_region_outlines_nothing_until_its_slider_moves(page):
    page.goto("Compare")
    # Too small a piece for GG, which splits this busy scene by its content.
    rgb = splicecore.load_photo(example_of("quiet").path).rgb.copy()
    rgb[200:328, 300:428] = camera_photo(shape=(128, 128))
    open_photo(page, "photo.png", encode(rgb, "PNG"))
    expect(page.get_by_text("closest match to region 1")).to_be_visible()
    expect(page.locator(".js-plotly-plot .annotation")).to_have_text(["1", "1"])
    expect(page.get_by_text("Nothing is outlined: this map does not single out")).to_be_visible()
    assert outline(page, 0) != outline(page, 1) == "M0,0"
    page.get_by_role("slider", name="Threshold of GG").press("Home")
    expect(page.get_by_text("your choice, not a finding")).to_be_visible()
    settle(page)
    assert outline(page, 1) != "M0,0"
