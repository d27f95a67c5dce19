"""Finds how one copy lies on another, and whether they are copies at all."""

from collections.abc import Iterator

from splicecore.base.arrays import ByteArray, FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.copies.framing import share_only_a_frame
from splicecore.copies.surroundings import without_border
from splicecore.imaging.photo import Photo
from splicecore.matching import warping
from splicecore.matching.alignment import FEWEST_POINTS, find_alignments
from splicecore.matching.keypoints import Keypoints, find_keypoints
from splicecore.matching.refining import Refined, refine
from splicecore.messages import Message

_REFINING_SIDE = 640
_LEAST_SUPPORT = 0.06  # Less than this is a shared logo, or chance.
_CONVINCING_SUPPORT = 0.5
_MOST_DRIFT = 0.2  # Copies stay under 0.1.
_MOST_TRIED = 3


def place(photo: Photo, other: Photo) -> Refined | None:
    """The alignment that most of the pixels bear out; None if the two have nothing in common.

    One that only a shared frame bears out comes last, since the photos may lie otherwise in it.

    Raises:
        TooLittleEvidenceError: If one of them is too small or too plain to be matched.
    """
    found: list[Refined] = []
    # The later searches are for a copy that shows a small part of the other.
    for search, other_search in (_coarse, _coarse), (_fine, _coarse), (_coarse, _fine):
        first, second = photo.derived(search), other.derived(other_search)
        guesses = [alignment.matrix for alignment in find_alignments(first, second)][:_MOST_TRIED]
        if search is other_search and not guesses:
            guesses = [_frame_on_frame(photo.rgb, other.rgb)]
        found += _borne_out(guesses, photo, other)
        if own := [each for each in found if not share_only_a_frame(each, photo, other)]:
            return max(own, key=lambda refined: len(refined.alignment.points))
    if found:
        return found[0]
    for which, keypoints in ("first", photo.derived(_fine)), ("second", other.derived(_fine)):
        if len(keypoints) < FEWEST_POINTS:
            raise TooLittleEvidenceError(Message("copies-too-plain", which=which))
    return None


def is_second_shot(placed: Refined) -> bool:
    """Whether things have shifted against each other, as they do when the camera moves."""
    return placed.drift > _MOST_DRIFT


def _borne_out(guesses: list[FloatArray], photo: Photo, other: Photo) -> Iterator[Refined]:
    first, second = photo.rgb, other.rgb
    for guess in guesses:
        refined = refine(first, second, guess, _REFINING_SIDE)
        if refined and (refined.alignment.has_perspective or is_second_shot(refined)):
            # Far from the keypoints, the guess may have been too far off to follow the patches.
            refined = refine(first, second, refined.alignment.matrix, _REFINING_SIDE)
        if refined and refined.support >= _LEAST_SUPPORT:
            yield refined
            if refined.support >= _CONVINCING_SUPPORT and not share_only_a_frame(
                refined, photo, other
            ):
                return


def _frame_on_frame(first: ByteArray, second: ByteArray) -> FloatArray:
    """A thumbnail may have too few keypoints, but it mostly shows the whole picture."""
    one, other = (without_border(rgb, warping.whole(rgb)) for rgb in (first, second))
    matrix = warping.framing(other, (one.width, one.height))
    matrix[:2, 2] += one.left, one.top
    return matrix


def _coarse(photo: Photo) -> Keypoints:
    return find_keypoints(photo.rgb, side=480, most=800)


def _fine(photo: Photo) -> Keypoints:
    return find_keypoints(photo.rgb, side=min(800, max(photo.rgb.shape)), most=2000)
