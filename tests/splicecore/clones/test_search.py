import cv2
import numpy as np
import pytest

from splicecore import Box, Photo
from splicecore.base.geometry import bounding_box
from splicecore.clones import scorer
from splicecore.clones.reductions import reductions_of
from splicecore.clones.search import find_clones
from splicecore.matching import warping
from splicecore.runtime.manifest import ModelMismatchError, write_entry
from splicecore.synthesis.composites import Treatment
from tests.synthetic import camera_photo, scene, shoot, spliced_photo

SOURCE, TARGET = (130, 120), (470, 330)


def cloned(angle=0, zoom=1, mirrored=False, rgb=None):
    """With a disc round SOURCE copied to TARGET."""
    rgb = camera_photo() if rgb is None else rgb
    linear = cv2.getRotationMatrix2D((0, 0), angle, zoom)[:, :2] * (-1 if mirrored else 1, 1)
    matrix = np.column_stack([linear, TARGET - linear @ SOURCE])
    moved = cv2.warpAffine(rgb, matrix, rgb.shape[1::-1], flags=cv2.INTER_CUBIC)
    disc = cv2.circle(np.zeros(rgb.shape[:2], np.uint8), TARGET, round(70 * zoom), 1, cv2.FILLED)
    return np.where(disc[..., None] > 0, moved, rgb)


def search(photo, panels=None, overlays=()):
    return find_clones(photo, panels or [warping.whole(photo.rgb)], overlays)


def centres(clone):
    places = [warping.moved_box(bounding_box(twin), clone.to_picture) for twin in clone.twins]
    return np.array(sorted((b.left + b.width / 2, b.top + b.height / 2) for b in places))


@pytest.mark.parametrize(
    ("angle", "zoom", "mirrored"),
    [
        (0, 1, False),
        (35, 1, False),
        (180, 1, False),
        (0, 0.7, False),
        (0, 1, True),
        (20, 1.2, True),
    ],
)
def test_a_copy_is_found_however_it_was_turned_and_after_a_save(angle, zoom, mirrored):
    photo = Treatment(quality=85).apply(cloned(angle, zoom, mirrored))
    assert centres(search(photo)[0]) == pytest.approx(np.array([SOURCE, TARGET]), abs=12)


@pytest.mark.parametrize("quality", [60, 85])
def test_a_lossless_copy_of_a_jpeg_is_weighed_as_that_jpeg(quality):
    jpeg = Treatment(quality=quality).apply(cloned())
    margin = search(Photo.from_pixels(jpeg.rgb))[0].margin
    assert margin == pytest.approx(search(jpeg)[0].margin, abs=0.05)

    def step_of(photo):
        return reductions_of(photo, warping.whole(photo.rgb)).jpeg_step

    for rgb in jpeg.rgb[3:, 5:], jpeg.rgb[:, -4::-1]:
        assert step_of(Photo.from_pixels(rgb.copy())) == pytest.approx(step_of(jpeg))
    assert step_of(Photo.from_pixels(cloned())) == 0


def test_a_copy_of_nothing_but_grain_is_found():
    rgb = scene(0, (480, 640))
    rgb[:, :220] = rgb[:, 380:] = (120, 150, 200)
    photo = Photo.from_pixels(cloned(rgb=shoot(rgb, 0)))
    assert centres(search(photo)[0]) == pytest.approx(np.array([SOURCE, TARGET]), abs=12)


def test_a_large_photo_gives_places_in_its_own_pixels():
    photo = Photo.from_pixels(cv2.resize(cloned(), None, fx=4, fy=4))
    assert centres(search(photo)[0]) / 4 == pytest.approx(np.array([SOURCE, TARGET]), abs=12)


def tiled_wall():
    tile = scene(1, (80, 80))
    tile[:6] = tile[:, :6] = 50
    return np.tile(tile, (6, 8, 1)) + 0.4 * (scene(2, (480, 640)) - 125)


def reflection():
    shore = scene(3, (240, 640))
    return np.vstack([shore, 0.8 * cv2.GaussianBlur(shore[::-1], (0, 0), 1)])


def lettering():
    rgb = scene(4, (480, 640))
    rgb[150:330] = 235
    sign = rgb.clip(0, 255).astype(np.uint8)
    for row in (220, 295):
        cv2.putText(sign, "SALE NOW SALE", (40, row), cv2.FONT_HERSHEY_DUPLEX, 2, (20, 20, 90), 4)
    return sign.astype(np.float32)


@pytest.mark.parametrize("stage", [tiled_wall, reflection, lettering])
def test_things_that_really_repeat_stay_quiet(stage):
    assert not search(Treatment(quality=90).apply(shoot(stage(), 0)))


@pytest.mark.parametrize("quality", [5, 10, 20])
def test_the_flat_blocks_of_heavy_compression_are_no_clones(quality):
    assert not search(Treatment(quality=quality).apply(spliced_photo()))


def test_nothing_is_searched_between_panels_or_under_overlays():
    photo = Photo.from_pixels(cloned())
    assert not search(photo, panels=[Box(0, 0, 320, 480), Box(320, 0, 320, 480)])
    assert not search(photo, overlays=[Box(390, 250, 160, 160)])


@pytest.mark.parametrize("shape", [(1, 1), (47, 300), (48, 48), (50, 9000), (3000, 60)])
@pytest.mark.parametrize("spread", [1, 256])
def test_blank_and_noisy_pictures_of_any_shape_show_no_clone(shape, spread):
    rgb = np.random.default_rng(0).integers(0, spread, (*shape, 3), np.uint8)
    assert not search(Photo.from_pixels(rgb))


def test_a_tiny_panel_beside_a_large_one_does_not_stop_the_search():
    panels = [Box(0, 0, 1, 1), Box(1, 0, 2, 480), Box(8, 0, 632, 480)]
    assert search(Photo.from_pixels(cloned()), panels)


def test_a_scorer_of_another_format_or_for_other_traits_is_refused(tmp_path):
    with pytest.raises(ModelMismatchError, match="other traits"):
        scorer.load_scorer().margins([{"area": 1.0}])
    (tmp_path / scorer.NAME).write_text('{"format_version": 2}', encoding="utf-8")
    write_entry(tmp_path / scorer.NAME, {}, "By hand.", "MIT")
    with pytest.raises(ModelMismatchError, match="another release"):
        scorer.load_scorer(tmp_path)
