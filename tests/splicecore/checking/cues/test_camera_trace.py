import numpy as np

from splicecore.checking.cues.camera_trace import features
from splicecore.checking.cues.camera_trace.differences import robust_centre
from splicecore.checking.cues.camera_trace.embedding import camera_trace
from splicecore.imaging.photo import Photo
from tests.synthetic import camera_photo, spliced_photo


def test_the_trace_follows_the_camera_and_not_the_scene():
    first, other_scene, spliced = (
        camera_trace(Photo.from_pixels(rgb)).embeddings[-1, 20:32, 50:64].mean(axis=(0, 1))
        for rgb in (camera_photo(0), camera_photo(5), spliced_photo(0, box=(360, 120, 192, 176)))
    )
    assert np.linalg.norm(first - spliced) > 3 * np.linalg.norm(first - other_scene)


def test_blocks_are_sums_of_their_usable_cells_however_the_rows_are_batched(monkeypatch):
    rgb, usable = camera_photo(shape=(51, 70)), np.random.default_rng(0).random((6, 8)) < 0.8
    cells = features.block_sums(rgb, usable, 1)
    monkeypatch.setattr("splicecore.cells.grid._CELLS_AT_ONCE", 8)
    blocks = features.block_sums(rgb, usable, 3)
    np.testing.assert_allclose(blocks[1, 2], cells[3:, 6:].sum(axis=(0, 1)), rtol=1e-4)
    np.testing.assert_array_equal(cells[..., -1], usable)


def test_a_third_of_outliers_do_not_move_the_centre():
    samples = np.random.default_rng(0).normal(0, 0.1, (900, 4))
    samples[:300] += 1
    assert abs(robust_centre(samples)).max() < 0.03
