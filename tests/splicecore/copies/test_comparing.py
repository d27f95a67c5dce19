from contextlib import suppress

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks import layouts, reposts
from benchmarks.scoring import f1
from benchmarks.sheet import Sheet
from splicecore import Photo, TooLittleEvidenceError, compare, load_photo
from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import random_crop, rescale
from tests.copies import EDIT, edited, reposted, second_shot, street


def compared(first, second):
    as_photo = {bytes: load_photo, np.ndarray: Photo.from_pixels}
    return compare(as_photo[type(first)](first), as_photo[type(second)](second))


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(reposts.KINDS)))
def test_a_repost_is_no_change_and_hides_no_edit(seed, kind):
    repost = reposts.repost(street(seed), kind, np.random.default_rng(seed))
    assert compared(street(seed), repost).verdict == "unchanged"
    assert compared(repost, street(seed)).verdict == "unchanged"
    difference, truth = compared(edited(seed), repost), np.zeros((480, 640), bool)
    truth[EDIT.slices] = True
    assert (difference.verdict, len(difference.regions)) == ("changed", 1)
    assert f1(difference.map.mask(), truth) > 0.8


def test_what_only_one_copy_shows_is_not_assessed():
    difference = compared(street(), reposted(street()))
    unassessed = np.isnan(difference.map.scores())
    assert unassessed[:, :40].all() and unassessed[-30:].all()
    assert not unassessed[10:440, 50:630].any()
    assert difference.shared == pytest.approx((600 * 450 / (640 * 480), 1), abs=0.01)
    assert difference.alignment.scale == pytest.approx(0.7, abs=0.005)


def test_a_grey_copy_is_no_change_but_one_recoloured_thing_is():
    grey = cv2.cvtColor(cv2.cvtColor(street(), cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    assert compared(street(), grey).verdict == compared(grey, street()).verdict == "unchanged"
    tinted = street().copy()
    tinted[EDIT.slices] = (tinted[EDIT.slices] + np.array([50, -25, 0])).clip(0, 255)
    marked = compared(tinted, reposted(street())).map.mask()
    assert f1(marked, (tinted != street()).any(axis=-1)) > 0.8


def test_a_blurred_copy_with_a_vignette_is_no_change():
    y, x = np.mgrid[-1:1:480j, -1:1:640j]
    dimmed = cv2.GaussianBlur(street(), (0, 0), 1.5) * (1 - 0.2 * (x * x + y * y))[..., None]
    assert compared(street(), dimmed.astype(np.uint8)).verdict == "unchanged"


def test_a_plain_sky_is_no_border():
    plain = street().copy()
    plain[:120] = 240
    with_bird = cv2.circle(plain.copy(), (300, 50), 12, (40, 40, 40), -1)
    for pair in (plain, with_bird), (with_bird, plain):
        [region] = compared(*pair).regions
        assert region.box == pytest.approx((288, 38, 25, 25), abs=8)


def test_a_border_round_a_thing_on_white_is_no_change():
    on_white = np.pad(street()[:300, :300], [(90, 90), (170, 170), (0, 0)], constant_values=255)
    framed = np.pad(on_white[20:-20, 20:-20], [(30, 30), (30, 30), (0, 0)])
    assert compared(on_white, framed).verdict == "unchanged"


def test_the_pages_round_two_screenshots_are_no_change():
    first, second = (layouts.screenshot(street(), seed).data for seed in (0, 6))
    assert compared(first, second).verdict == "unchanged"


def test_a_small_part_is_found_in_a_large_photo():
    large = np.vstack([np.hstack([street(3 * row + col) for col in range(3)]) for row in range(3)])
    difference = compared(street(4)[100:340, 200:520], large)
    assert difference.verdict == "unchanged"
    assert difference.shared[1] == pytest.approx(1 / 36, abs=0.003)


def test_a_thing_that_was_put_into_another_scene_is_a_change_all_round_it():
    moved = street(1).copy()
    moved[140:340, 200:440] = street()[140:340, 200:440]
    mask = compared(moved, street()).map.mask()
    assert mask.mean() > 0.6 and not mask[170:310, 230:410].any()


def test_strangers_are_unrelated_even_under_one_logo():
    first, second = street(0).copy(), street(1).copy()
    first[20:90, 20:120] = second[20:90, 20:120] = rescale(street(2), 0.25)[:70, :100]
    difference = compared(first, second)
    assert (difference.verdict, difference.map, difference.regions) == ("unrelated", None, ())
    assert not difference.second_shot


def on_air(rgb):
    picture = Image.fromarray(rgb)
    draw = ImageDraw.Draw(picture)
    for box, words in ((20, 20, 150, 60), "NEWS 24"), ((0, 400, 640, 480), "Crowds gather " * 3):
        draw.rectangle(box, (170, 20, 20))
        draw.text((box[0] + 8, box[1] + 4), words, "white", font_size=28)
    draw.text((8, 444), "Markets steady, rail strike called off, 21:47", "white", font_size=28)
    return encode(np.asarray(picture), "JPEG", quality=85)


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 4, None], ids=[*reposts.FRAMES[:5], "on air"])
def test_two_photos_in_one_frame_are_unrelated_and_an_edit_in_it_is_a_change(seed):
    framed = on_air if seed is None else lambda rgb: reposts.framed(rgb, seed)
    first = load_photo(framed(street()))
    difference = compare(first, load_photo(framed(street(1))))
    assert (difference.verdict, difference.shared_frame) == ("unrelated", True)
    assert compare(first, load_photo(framed(edited()))).verdict == "changed"


def test_one_photo_that_lies_otherwise_in_one_frame_is_aligned_by_the_photo():
    zoomed = cv2.resize(street()[60:420, 80:560], (640, 480))
    difference = compared(*(reposts.framed(rgb, 0) for rgb in (street(), zoomed)))
    assert difference.verdict == "unchanged"
    assert difference.alignment.scale == pytest.approx(4 / 3, abs=0.01)


def test_other_words_in_a_post_without_a_photo_are_a_change():
    def post(seed):
        sheet = Sheet(Image.new("RGB", (900, 640), "white"), np.random.default_rng(0))
        for top in 20, 530:
            sheet.paragraph(30, top, 840, 36, 2, layouts.BLACK)
        sheet.rng = np.random.default_rng(seed)
        sheet.paragraph(30 + 9 * seed, 190 + 13 * seed, 840, 32 + 4 * seed, 5, layouts.BLACK)
        return np.asarray(sheet.image)

    assert compared(post(1), post(2)).verdict == "changed"


def test_a_second_shot_is_not_called_an_edit():
    difference = compared(street(), second_shot())
    assert (difference.verdict, difference.second_shot, difference.map) == ("unrelated", True, None)


def test_a_photo_of_a_print_is_aligned_with_its_perspective():
    slant = np.array([[0.95, 0.03, 10], [0.01, 0.97, 5], [6e-5, 2e-5, 1]])
    slanted = cv2.warpPerspective(street(), slant, (640, 480))[20:430, 40:570]
    difference = compared(street(), slanted)
    assert difference.verdict == "unchanged" and difference.alignment.has_perspective


@pytest.mark.parametrize("shape", [(1, 1, 3), (3, 900, 3), (200, 300, 3)])
def test_a_plain_picture_gets_advice_unless_both_are_equal(shape):
    plain = np.full(shape, 200, np.uint8)
    assert compared(plain, plain).verdict == "unchanged"
    with pytest.raises(TooLittleEvidenceError, match="second picture is too small or too plain"):
        compared(street(), plain)


@pytest.mark.parametrize("seed", range(10))
def test_any_two_crops_get_an_answer_or_advice_and_never_a_change(seed):
    rng = np.random.default_rng(seed)

    def crop():
        height, width = (int(length * rng.choice([0.03, 0.15, 0.5, 0.9])) for length in (480, 640))
        part = random_crop(street(), (height, width), rng)
        return Photo.from_pixels(rescale(np.rot90(part, rng.integers(4)), rng.uniform(0.6, 2)))

    first, second = crop(), crop()
    with suppress(TooLittleEvidenceError):
        difference = compare(first, second)
        assert difference.verdict != "changed"
        assert difference.map is None or difference.map.unassessed_share < 1
