"""The visible marks that generators put on their pictures, which outlast a repost.

Only Gemini's is read. The files at hand from Grok and ChatGPT show none. TrustMark's package holds
no decoder, and would download one. Stable Diffusion's invisible mark (DWT-DCT) does not survive a
save: of 40 pictures that invisible-watermark 0.2.0 marked, its own decoder got seven eighths of the
bits from 25 as PNG, from 2 as JPEG of quality 92, and from none that were shrunk to 75%.
"""

from collections.abc import Iterator, Sequence

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box, clip_box
from splicecore.base.scoremap import Region
from splicecore.detectors.contract import Detector, Evidence, Subject
from splicecore.detectors.marked import sparkle
from splicecore.messages import Message

_ROOM = 1.6  # the box's width in widths of the mark, so that its line covers none of it


def examine(subject: Subject) -> Iterator[Evidence]:
    if regions := find_marks(subject.photo.rgb, subject.finding.panels):
        yield Evidence(
            "watermark",
            "ai",
            Message("marked-title"),
            Message("marked-says"),
            Message("marked-caveat"),
            next_step=Message("marked-next-step"),
            details=(Message("marked-synthid"),),
            published=Message("marked-published"),
            regions=regions,
        )


def find_marks(rgb: ByteArray, panels: Sequence[Box] = ()) -> tuple[Region, ...]:
    """Gemini's sparkles in the corner of the picture, and of each photo that lies in it."""
    height, width = rgb.shape[:2]
    regions: list[Region] = []
    for panel in dict.fromkeys((*panels, Box(0, 0, width, height))):
        match = sparkle.best_match(rgb[panel.slices])
        if match is None or match.score < sparkle.THRESHOLD:
            continue
        side = _ROOM * match.width
        left, top = panel.left + match.x - side / 2, panel.top + match.y - side / 2
        box = clip_box((left, top, side, side), width, height)
        # The last photo of a collage shares its corner with the whole.
        if all(abs(r.box.left - box.left) + abs(r.box.top - box.top) > side for r in regions):
            share = box.width * box.height / (width * height)
            regions.append(Region(len(regions) + 1, box, share, match.score))
    return tuple(regions)


DETECTOR = Detector("marked", examine)
