import cv2
import numpy as np
import pytest

from splicecore.base.geometry import Box
from splicecore.matching import warping
from splicecore.matching.alignment import find_alignments
from splicecore.matching.keypoints import find_keypoints
from splicecore.matching.refining import refine
from tests.copies import street


def keypoints(rgb):
    return find_keypoints(rgb, side=400, most=500)


@pytest.mark.parametrize("seed", range(6))
def test_any_turn_scale_and_mirroring_is_found_to_a_fraction_of_a_pixel(seed):
    rng = np.random.default_rng(seed)
    degrees, scale, is_mirrored = rng.uniform(-179, 179), rng.uniform(0.6, 1.4), seed % 2 == 1
    truth = np.vstack([cv2.getRotationMatrix2D((320, 240), -degrees, scale), (0, 0, 1)])
    if is_mirrored:
        truth = truth @ [[-1, 0, 639], [0, 1, 0], [0, 0, 1]]
    first, second = street(), cv2.warpAffine(street(), truth[:2], (640, 480))
    rough = find_alignments(keypoints(first), keypoints(second))[0]
    exact = refine(first, second, rough.matrix, 640).alignment
    assert (exact.is_mirrored, exact.has_perspective) == (is_mirrored, False)
    assert exact.rotation == pytest.approx(degrees, abs=0.1)
    assert exact.scale == pytest.approx(scale, abs=0.005)
    points = warping.corners(Box(120, 90, 400, 300))
    np.testing.assert_allclose(warping.moved(points, exact.matrix @ truth), points, atol=0.3)


def test_a_part_that_was_moved_has_an_alignment_of_its_own():
    moved = street().copy()
    moved[20:220, 20:220] = street()[250:450, 400:600]
    moved[250:450, 400:600] = 0
    alignments = find_alignments(keypoints(street()), keypoints(moved))
    places = [warping.moved(np.array([[99, 99]]), each.matrix)[0] for each in alignments]
    np.testing.assert_allclose(places, [[99, 99], [479, 329]], atol=1)


def test_strangers_have_no_alignment_and_the_pixels_deny_a_wrong_one():
    assert not find_alignments(keypoints(street(0)), keypoints(street(1)))
    refined = refine(street(0), street(1), np.eye(3), 640)
    assert refined is None or refined.support < 0.03


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (300, 400)])
def test_a_plain_picture_has_no_keypoints(shape):
    plain = keypoints(np.full((*shape, 3), 90, np.uint8))
    assert len(plain) == 0
    assert not find_alignments(plain, keypoints(street()))


def test_a_reduced_picture_keeps_its_place():
    dot = np.zeros((803, 1001, 3), np.uint8)
    dot[380:420, 700:760] = 255
    small, matrix = warping.resized(dot, (111, 90))
    moments = cv2.moments(small[..., 0])
    centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    np.testing.assert_allclose(
        warping.moved(np.array([[729.5, 399.5]]), matrix)[0], centre, atol=0.05
    )
