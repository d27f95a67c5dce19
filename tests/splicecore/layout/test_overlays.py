import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks import layouts
from splicecore import Box, load_photo
from splicecore.layout.overlays import find_overlays
from tests.synthetic import camera_photo, spliced_photo


def overlays_of(rgb):
    return find_overlays(rgb, Box(0, 0, rgb.shape[1], rgb.shape[0]))


@pytest.mark.parametrize("seed", range(10))
def test_a_logo_and_a_caption_are_covered_and_little_else(seed):
    staged = layouts.captioned(camera_photo(seed, (600, 800)), seed)
    covered = np.zeros(staged.shape, bool)
    for box in overlays_of(load_photo(staged.data).rgb):
        covered[box.slices] = True
    assert min(covered[box.slices].mean() for box in staged.overlays) > 0.8
    assert covered.sum() < 2.5 * sum(box.width * box.height for box in staged.overlays)


def test_overlays_of_a_panel_are_in_the_pictures_coordinates():
    rgb = load_photo(layouts.captioned(camera_photo(), 0).data).rgb
    picture = np.pad(rgb, ((100, 0), (30, 0), (0, 0)))
    moved = [(left + 30, top + 100, *size) for left, top, *size in overlays_of(rgb)]
    assert moved
    assert list(find_overlays(picture, Box(30, 100, 640, 480))) == moved


@pytest.mark.parametrize(("paper", "ink"), [("white", "black"), ("navy", "white"), ("tan", "red")])
@pytest.mark.parametrize("top", [70, 220])
def test_text_on_a_sign_in_the_scene_is_left_to_be_checked(paper, ink, top):
    image = Image.fromarray(camera_photo())
    draw = ImageDraw.Draw(image)
    draw.rectangle((170, top, 470, top + 80), paper)
    draw.text((320, top + 40), "ROAD CLOSED", ink, font_size=36, anchor="mm")
    assert overlays_of(np.asarray(image)) == ()


@pytest.mark.parametrize("seed", range(4))
def test_a_piece_pasted_into_a_corner_is_no_logo(seed):
    assert overlays_of(spliced_photo(seed, box=(20, 20, 120, 100))) == ()


def test_a_row_of_lit_windows_is_no_lettering():
    rgb = camera_photo()
    for left in range(200, 440, 30):
        rgb[420:450, left : left + 20] = 255
    assert overlays_of(rgb) == ()


def test_any_picture_gets_overlays_that_lie_on_it():
    rng = np.random.default_rng(0)
    for shape in [(1, 1), (96, 96), (100, 3000), (3000, 100), (130, 700)]:
        image = Image.fromarray(rng.integers(0, 150, (*shape, 3), np.uint8))
        ImageDraw.Draw(image).text((-3, -6), "BREAKING NEWS", "white", font_size=24)
        for left, top, width, height in overlays_of(np.asarray(image)):
            assert 0 <= left < left + width <= shape[1] and 0 <= top < top + height <= shape[0]


def test_lettering_all_over_a_photo_does_not_exempt_it():
    image = Image.fromarray(camera_photo())
    for top in range(0, 480, 40):
        style = {"font_size": 44, "stroke_width": 3, "stroke_fill": "black"}
        ImageDraw.Draw(image).text((10, top), "BREAKING NEWS THIS HOUR", "white", **style)
        if top == 0:
            assert overlays_of(np.asarray(image))
    assert overlays_of(np.asarray(image)) == ()
