"""Arithmetic on boxes."""

from collections.abc import Iterable

from splicecore.base.geometry import Box


def between(left: int, top: int, right: int, bottom: int) -> Box:
    return Box(int(left), int(top), int(right - left), int(bottom - top))


def corners(box: Box) -> tuple[int, int, int, int]:
    """Left, top, right and bottom. The last two lie just outside the box."""
    return box.left, box.top, box.left + box.width, box.top + box.height


def area(box: Box) -> int:
    return box.width * box.height


def transposed(box: Box) -> Box:
    return Box(box.top, box.left, box.height, box.width)


def moved(box: Box, right: int, down: int) -> Box:
    return box._replace(left=box.left + right, top=box.top + down)


def grown(box: Box, margin: int) -> Box:
    left, top, right, bottom = corners(box)
    return between(left - margin, top - margin, right + margin, bottom + margin)


def shared(one: Box, other: Box) -> Box | None:
    """The part that both cover, if there is one."""
    lefts, tops, rights, bottoms = zip(corners(one), corners(other), strict=True)
    part = between(max(lefts), max(tops), min(rights), min(bottoms))
    return part if part.width > 0 and part.height > 0 else None


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*map(corners, boxes), strict=True)
    return between(min(lefts), min(tops), max(rights), max(bottoms))


def joined(boxes: Iterable[Box]) -> list[Box]:
    """The boxes, with those that overlap replaced by one around them."""
    apart: list[Box] = []
    for box in boxes:
        while touching := [other for other in apart if shared(box, other)]:
            apart = [other for other in apart if other not in touching]
            box = around([box, *touching])
        apart.append(box)
    return apart
