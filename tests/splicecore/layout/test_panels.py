import cv2
import numpy as np
import pytest

from benchmarks import layouts
from splicecore import Box, PhotoError, load_photo
from splicecore.imaging.encoding import encode
from splicecore.layout import boxes
from splicecore.layout.panels import find_panels, given_panels
from splicecore.synthesis.examples import load_stock
from tests.copies import street
from tests.synthetic import camera_photo, scene, shoot, spliced_photo

WHOLE = (Box(0, 0, 640, 480),)


def assert_located(staged, slack=3):
    found = find_panels(load_photo(staged.data).rgb)
    assert len(found) == len(staged.panels)
    for true in staged.panels:
        errors = [np.subtract(boxes.corners(box), boxes.corners(true)) for box in found]
        assert np.abs(errors).max(axis=1).min() <= slack


def tinted(number):
    """Photos differ in brightness, as real ones do."""
    return shoot(scene(number, (480, 640)) + (-45, 40, 5, -20)[number], number)


def resaved(rgb):
    return load_photo(encode(rgb, "JPEG", quality=85)).rgb


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("layout", layouts.SCREENS)
def test_the_photo_in_a_screenshot_is_located_and_avatars_are_not(layout, seed):
    photo = camera_photo(seed)
    if layout == "story":  # Its backdrop takes the photo's mean colour.
        photo = (photo * (0.7 + 0.3 * np.sin(np.indices((480, 640, 1)).sum(0) / 9))).astype("u1")
    assert_located(layouts.screenshot(photo, seed, layout))


@pytest.mark.parametrize("seed", range(4))
def test_the_bars_of_a_meme_are_left_out(seed):
    assert_located(layouts.meme(camera_photo(seed), seed))


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("seed", range(6))
def test_each_photo_of_a_collage_is_a_panel(seed, count):
    assert_located(layouts.collage([tinted(number) for number in range(count)], seed))


@pytest.mark.parametrize("tile", [(200, 300), (171, 233)])
def test_a_picture_of_one_repeated_tile_is_one_photo(tile):
    rgb = np.tile(cv2.resize(street(), tile[::-1]), (6, 6, 1))[:900, :1300]
    assert find_panels(resaved(rgb)) == (Box(0, 0, 1300, 900),)


@pytest.mark.parametrize("stock", load_stock(), ids=lambda stock: stock.path.stem)
def test_so_is_one_whose_tile_shows_only_a_few_of_its_seams(stock):
    rgb = np.tile(cv2.resize(load_photo(stock.path).rgb, (256, 256)), (5, 7, 1))[:1200, :1600]
    assert find_panels(resaved(rgb)) == (Box(0, 0, 1600, 1200),)


@pytest.mark.parametrize("numbers", [[[0, 1, 2], [3, 4, 5], [6, 7, 8]], [[0, 0], [0, 0]]])
def test_many_different_photos_or_a_few_equal_ones_are_a_collage(numbers):
    rgb = np.vstack([np.hstack([street(n)[:300, :400] for n in row]) for row in numbers])
    assert len(find_panels(resaved(rgb))) == np.size(numbers)


def test_panels_come_in_reading_order():
    rgb = np.vstack([np.hstack([tinted(0), tinted(1)]), np.hstack([tinted(2), tinted(3)])])
    assert [box[:2] for box in find_panels(rgb)] == [(0, 0), (640, 0), (0, 480), (640, 480)]


def test_a_burnt_out_sky_belongs_to_its_photo_on_a_dark_page():
    page = np.full((1200, 800, 3), 30, np.uint8)
    page[300:780, 80:720] = with_sky(255)
    assert find_panels(page) == (Box(80, 300, 640, 480),)


def with_sky(level):
    rgb = camera_photo(1)
    skyline = 150 + 40 * np.sin(np.arange(640) / 50)
    rgb[np.arange(480)[:, None] < skyline] = level
    return rgb


def with_door_frame():
    """Upright to within a pixel and a half over the photo's height."""
    rgb = scene(2, (480, 640))
    edge = 320 + np.linspace(0, 1.5, 480)[:, None]
    rgb -= 70 * (np.arange(640) - edge).clip(0, 1)[..., None]
    return shoot(rgb, 2)


def lit_screen_at_night():
    rgb = with_sky(0)
    rgb[:260] = 0
    rgb[260:] *= (np.arange(220)[:, None] > 30 + 30 * np.sin(np.arange(640) / 30))[..., None]
    rgb[40:200, 200:420] = camera_photo(3, (160, 220))
    return rgb


def with_thin_border():
    return cv2.copyMakeBorder(camera_photo(4, (464, 624)), 8, 8, 8, 8, cv2.BORDER_CONSTANT)


@pytest.mark.parametrize("save", [np.asarray, resaved])
@pytest.mark.parametrize(
    "make",
    [
        camera_photo,
        lambda: with_sky(255),
        lambda: with_sky(0),
        with_door_frame,
        lit_screen_at_night,
        with_thin_border,
    ],
)
def test_a_plain_photo_stays_whole(make, save):
    assert find_panels(save(make())) == WHOLE


@pytest.mark.parametrize(
    "box", [(200, 120, 240, 240), (320, 0, 320, 330), (0, 0, 640, 170), (440, 0, 200, 480)]
)
def test_a_pasted_rectangle_or_strip_is_no_panel(box):
    rgb = spliced_photo(0, box=box)
    rgb[Box(*box).slices] //= 2
    assert find_panels(rgb) == WHOLE


def test_any_picture_gets_panels_that_lie_on_it_and_apart():
    rng = np.random.default_rng(0)
    for _ in range(60):
        height, width = rng.choice([1, 7, 95, 96, 200, 333, 900], 2)
        rgb = np.full((height, width, 3), rng.integers(256), np.uint8)
        for _ in range(rng.integers(6)):
            part = rgb[Box(*rng.integers(0, (width, height, width + 1, height + 1))).slices]
            part[:] = rng.integers(0, 256, part.shape if rng.random() < 0.7 else 3)
        panels = find_panels(rgb)
        assert given_panels(panels, width, height) == panels


@pytest.mark.parametrize(
    ("panels", "error", "message"),
    [
        ([], PhotoError, "No photo is marked"),
        ([(700, 0, 50, 50)], PhotoError, "covers none"),
        ([(0, 0, 300, 300), (299, 0, 300, 300)], PhotoError, "overlap, by 1×300 pixels"),
        ([(0, 0, 300)], PhotoError, "four numbers"),
        ((0, 0, 300, 300), TypeError, "list of boxes"),
        ("all", TypeError, "list of boxes"),
    ],
)
def test_unusable_panels_are_refused_with_the_cause(panels, error, message):
    with pytest.raises(error, match=message):
        given_panels(panels, 640, 480)
