import cv2
import numpy as np
import pytest

from splicecore.cells.saves import saves
from training.edits.canvas import Canvas
from training.edits.circulation import pass_on
from training.edits.heads import swap_head
from training.edits.pasting import restage
from training.edits.pictures import EDITED_SHARES, EDITS, fresh_picture, random_picture
from training.edits.staging import stage
from training.library.listing import UnsuitablePhotosError
from training.library.things import head_of


@pytest.mark.parametrize("edit", [swap_head, *(edit for edit in EDITS if edit is not restage)])
def test_the_truth_marks_where_an_edit_changed_the_pixels(make_shelf, edit):
    shelf, marked = make_shelf(), 0
    entry = shelf.entries[0]
    before = shelf.photo(entry).rgb
    for seed in range(6):
        canvas = Canvas(entry, before.copy(), shelf.things(entry))
        edit(canvas, shelf, np.random.default_rng(seed))
        changed, truth = (canvas.rgb != before).any(axis=2), canvas.truth > 0
        if truth.any():
            marked += 1
            assert changed[truth].mean() > 0.9
            assert changed[~truth].mean() < 0.3
    assert marked >= 4


def test_pictures_are_seeded_and_only_edited_ones_have_a_truth(make_shelf):
    shelf = make_shelf()
    for seed in range(16):
        edited = seed % 2 == 0
        (photo, truth), (again, _) = (
            random_picture(shelf, np.random.default_rng(seed), edited) for _ in range(2)
        )
        assert photo.sha256 == again.sha256
        assert truth.shape == photo.rgb.shape[:2]
        assert truth.any() == edited
        assert truth.mean() / 255 < 1.3 * EDITED_SHARES[1]


def test_the_truth_follows_a_picture_through_circulation(make_shelf):
    photo = make_shelf().photo(make_shelf().entries[0])
    truth = np.zeros(photo.rgb.shape[:2], np.uint8)
    truth[60:150, 100:220] = 255
    photo.rgb[:] = truth[..., None]
    for seed in range(24):
        copy, moved = pass_on(photo, truth, np.random.default_rng(seed))
        assert ((copy.rgb[..., 1] > 127) == (moved > 127)).mean() > 0.99


def test_photos_that_are_too_small_get_an_error_and_no_endless_loop(make_shelf):
    with pytest.raises(UnsuitablePhotosError, match="pixels a side"):
        random_picture(make_shelf((64, 64)), np.random.default_rng(0), edited=True)


def test_an_honest_look_changes_the_picture_and_marks_nothing(make_shelf):
    shelf, changed = make_shelf(), 0
    entry = shelf.entries[0]
    before = shelf.photo(entry).rgb
    for seed in range(30):
        canvas = Canvas(entry, before.copy(), shelf.things(entry))
        stage(canvas, np.random.default_rng(seed))
        assert canvas.rgb.shape == before.shape and not canvas.truth.any()
        changed += (canvas.rgb != before).any()
    assert changed >= 27


@pytest.mark.parametrize("seed", range(4))
def test_a_head_is_the_round_part_above_the_shoulders(seed):
    x, y, radius = np.random.default_rng(seed).integers((90, 45, 15), (150, 70, 30)).tolist()
    person = cv2.circle(np.zeros((256, 256), np.uint8), (x, y), radius, 1, -1)
    person[y:, x - radius // 2 : x + radius // 2] = 1
    person[y + 3 * radius // 2 :, x - 3 * radius : x + 2 * radius] = 1
    assert head_of(person > 0) == pytest.approx((x, y, radius), abs=2)


def test_a_swap_stays_on_the_head(make_shelf):
    shelf = make_shelf()
    for seed, entry in enumerate(shelf.entries):
        canvas = Canvas(entry, shelf.photo(entry).rgb.copy(), shelf.things(entry))
        swap_head(canvas, shelf, np.random.default_rng(seed))
        x, y, radius = canvas.things.heads[0, 1:] * canvas.rgb.shape[1]
        rows, cols = np.nonzero(canvas.truth)
        assert len(rows) and np.hypot(cols - x, rows - y).max() < 3 * radius


def test_fresh_pictures_often_keep_the_history_that_their_edit_lacks(make_shelf):
    shelf = make_shelf((400, 480))
    pictures = [fresh_picture(shelf, np.random.default_rng(seed), True) for seed in range(16)]
    assert all(truth.any() and truth.shape == photo.rgb.shape[:2] for photo, truth in pictures)
    assert sum(saves(photo).partial is not None for photo, _ in pictures) >= 4
    assert not fresh_picture(shelf, np.random.default_rng(0), False)[1].any()
