"""Redactions, text, joins, tiles and borders: `python -m benchmarks.telling DATA PHOTOS`.

It stages untouched web photos of the test role, and takes fakes and news from the open sets.

A redaction is an oval or a box, a tenth to a quarter of the shorter side wide, on the most detailed
skin of a photo of people, saved at JPEG 90.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from benchmarks import copies, documents, halves, redactions
from benchmarks.sets import Loader, photo_sets
from benchmarks.tables import MEASUREMENTS, publish, table
from splicecore import Box, Photo, check, examine, load_photo
from splicecore.base.arrays import ByteArray
from splicecore.layout import boxes
from splicecore.layout.documents import is_document
from splicecore.layout.joins import find_joins
from splicecore.layout.panels import find_panels
from splicecore.layout.redactions import find_redactions
from splicecore.synthesis.composites import Treatment
from training.library.listing import read_list
from training.library.shelf import Shelf

Trials = Iterator[tuple[str, bool]]
"""The name of a row, and whether one picture did what it says."""

_SAVED = Treatment(quality=90)
_WITH_MASKS = "IMD2020", "MISD", "Columbia"


def untouched(name: str, paths: Iterable[Path]) -> Trials:
    for path in paths:
        rgb = load_photo(path).rgb
        yield f"{name}: a redaction is told", bool(find_redactions(rgb))
        yield f"{name}: taken for text", is_document(rgb)
        yield f"{name}: a join is told", bool(find_joins(rgb, boxes.around(find_panels(rgb))))


def redacted(photos: Iterable[ByteArray]) -> Trials:
    for seed, rgb in enumerate(photos):
        rng, way = np.random.default_rng(seed), redactions.WAYS[seed % len(redactions.WAYS)]
        face = redactions.likely_face(rgb, rng)
        photo = _SAVED.apply(redactions.redacted(rgb, face, way, rng))
        case = examine(photo)
        yield f"Redacted, {way}: told", _is_among(face, case.finding.redactions)
        yield "Redacted: accused", bool(case.signs)
        chat = copies.by_chat(photo, None, seed)[0]
        yield "Redacted, by chat: told", bool(find_redactions(chat.rgb))


def pages(photos: Iterable[ByteArray]) -> Trials:
    for seed, rgb in enumerate(photos):
        for kind, stage in documents.KINDS.items():
            yield f"Text, {kind}: not assessed", check(stage(rgb, seed)).is_document


def joined(photos: list[ByteArray]) -> Trials:
    for seed, (rgb, other) in enumerate(zip(photos, np.roll(range(len(photos)), 1), strict=True)):
        host, donor = (cv2.resize(each, (1024, 640)) for each in (rgb, photos[other]))
        rows = (220, 320)[seed % 2]
        case = examine(_SAVED.apply(np.vstack([donor[:rows], host[rows:]])))
        kinds = {each.kind for each in case.evidence}
        yield f"{rows} of 640 rows replaced: told or found", bool(kinds & {"joined", "pasted"})
        yield f"{rows} of 640 rows replaced: found", "pasted" in kinds


def tiled(photos: Iterable[ByteArray]) -> Trials:
    for seed, rgb in enumerate(photos):
        width, height = np.random.default_rng(seed).integers(200, 900, 2).tolist()
        tiles = np.tile(
            cv2.resize(rgb, (width, height)), (3000 // height + 1, 4000 // width + 1, 1)
        )
        picture = _SAVED.apply(np.ascontiguousarray(tiles[:3000, :4000]))
        yield "One tile, repeated: one photo", len(find_panels(picture.rgb)) == 1


def found_fakes(fakes: Iterable[Loader]) -> Trials:
    """Each change is set against a copy that was saved alike, and in which the fake is found."""
    for seed, (photo, truth) in enumerate(load() for load in fakes):
        rng = np.random.default_rng(seed)
        bordered = np.pad(photo.rgb, [(1, 1), (1, 1), (0, 0)], constant_values=255 * (seed % 2))
        if check(_SAVED.apply(photo.rgb)).regions:
            yield "A fake with a border, as JPEG: still found", _is_found(_SAVED.apply(bordered))
        if not check(Photo.from_pixels(photo.rgb)).regions:
            continue
        yield "A fake with a border, as PNG: still found", _is_found(Photo.from_pixels(bordered))
        face = redactions.likely_face(photo.rgb, rng, spared=truth)
        if truth is not None and not truth[face.slices].any():
            way = redactions.WAYS[seed % len(redactions.WAYS)]
            result = check(Photo.from_pixels(redactions.redacted(photo.rgb, face, way, rng))).map
            is_found = result is not None and result.mask()[truth].any()
            yield "A fake with a redaction elsewhere: still found", bool(is_found)


def _is_found(photo: Photo) -> bool:
    return bool(check(photo).regions)


def _is_among(box: Box, found: Iterable[Box]) -> bool:
    shared = filter(None, (boxes.shared(box, other) for other in found))
    return sum(map(boxes.area, shared)) > boxes.area(box) / 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of evaluation sets")
    parser.add_argument("photos", type=Path, help="the folder of listed photos")
    parser.add_argument("--write", action="store_true", help="update the docs")
    args = parser.parse_args()
    shelf = Shelf(args.photos, read_list(), "test")
    entries = sorted((entry for entry in shelf.entries if not entry.device), key=lambda e: e.blob)
    people = [shelf.photo(e).rgb for e in entries if e.name.startswith("openimages_people")]
    any_kind = [shelf.photo(entry).rgb for entry in entries[:24]]
    fakes = (one.sampled(20).spliced for one in photo_sets(args.data) if one.name in _WITH_MASKS)
    results = defaultdict(list)
    for name, happened in chain(
        untouched("Untouched", map(shelf.path, entries)),
        untouched("News", halves.files(args.data, "news", "authentic", "open")),
        redacted(people),
        pages(any_kind),
        joined(any_kind),
        tiled(any_kind),
        found_fakes(chain.from_iterable(fakes)),
    ):
        results[name].append(happened)
    rows = [[name, f"{sum(flags)} of {len(flags)}"] for name, flags in sorted(results.items())]
    page = MEASUREMENTS if args.write else None
    publish({"telling": table(["", "Pictures"], rows)}, page)


if __name__ == "__main__":
    main()
