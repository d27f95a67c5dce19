"""How often `compare` is right: python -m benchmarks.two_copies PHOTOS CONTEST

PHOTOS holds untouched photos of different scenes. CONTEST holds authentic/ and spliced/, in which
a fake's name starts like its original's, up to the first "_".

A repost is cropped by up to 12% a side, shrunk to 50-85% and saved at JPEG quality 60-85, and a
thumbnail is 160 px wide. A frame is a screenshot's page, a meme's bars, or a logo and a caption.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np

import splicecore
from benchmarks import reposts
from benchmarks.scoring import f1
from benchmarks.tables import publish, share, table
from splicecore import Photo, load_photo
from splicecore.batch.folders import find_photos
from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import rescale

SEED = 0
SHARE_THEIR_SCENE = (
    *("I01", "I03", "I05", "I07", "I09", "I23", "I31", "I35", "I37", "I43", "I63", "I69"),
)
"""The contest's fakes that keep their original's background (model-labelled). This only sorts the
results: the others put a part of the original into a new scene."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("contest", type=Path)
    parser.add_argument("--count", type=int, default=140, help="untouched photos to use")
    parser.add_argument("--page", type=Path, help="the page that gets the tables")
    args = parser.parse_args()
    rng = np.random.default_rng(SEED)
    found = find_photos([args.photos])[0]
    paths = [found[index] for index in rng.permutation(len(found))[: args.count]]
    rows = [
        *_contest(args.contest, rng),
        *_reposts(paths, rng),
        *_edits(paths[: len(paths) // 3], rng),
        _strangers(paths[: len(paths) // 3]),
        *_framed(paths[: len(paths) // 3], rng),
    ]
    tables = {"two copies": table(["Pairs", "Wanted", "Got it", "The rest"], rows)}
    publish(tables, args.page)
    publish({"two copies speed": _speed(paths, rng)}, None)


def _row(title: str, wanted: str, answers: Sequence[str]) -> list[str]:
    rest = Counter(answer for answer in answers if answer != wanted)
    others = ", ".join(f"{count} {answer}" for answer, count in rest.most_common())
    return [title, f"`{wanted}`", share([answer == wanted for answer in answers]), others]


def _contest(folder: Path, rng: np.random.Generator) -> list[list[str]]:
    answers: dict[bool, list[str]] = {True: [], False: []}
    for original in find_photos([folder / "authentic"])[0]:
        prefix = original.name.partition("_")[0]
        repost = load_photo(reposts.repost(load_photo(original).rgb, "plain", rng))
        for fake in sorted(folder.glob(f"spliced/{prefix}_*")):
            difference = splicecore.compare(load_photo(fake), repost)
            answer = "second shot" if difference.second_shot else difference.verdict
            answers[prefix in SHARE_THEIR_SCENE].append(answer)
    return [
        _row("Contest fake in its original's scene", "changed", answers[True]),
        _row("Contest fake in a new scene", "changed", answers[False]),
    ]


def _reposts(paths: list[Path], rng: np.random.Generator) -> list[list[str]]:
    answers: dict[str, list[str]] = {kind: [] for kind in reposts.KINDS}
    for number, photo in enumerate(map(load_photo, paths)):
        kind = reposts.KINDS[number % len(reposts.KINDS)]
        repost = load_photo(reposts.repost(photo.rgb, kind, rng))
        answers[kind].append(splicecore.compare(photo, repost).verdict)
    rows = [_row(f"Repost, {kind}", "unchanged", each) for kind, each in answers.items()]
    every = [answer for each in answers.values() for answer in each]
    return [*rows, _row("All reposts", "unchanged", every)]


def _edits(paths: list[Path], rng: np.random.Generator) -> list[list[str]]:
    """Against a plain, a toned or a mirrored repost. A missed edit has an F1 of 0."""
    rows = []
    for first, kind in enumerate(reposts.EDITS):
        answers, scores = [], []
        for number in range(first, len(paths), len(reposts.EDITS)):
            rgb, donor = load_photo(paths[number]).rgb, load_photo(paths[number - 1]).rgb
            fake, truth = reposts.edit(rgb, donor, kind, rng)
            repost = load_photo(reposts.repost(rgb, reposts.KINDS[number // 3 % 3], rng))
            difference = splicecore.compare(load_photo(encode(fake, "JPEG", quality=85)), repost)
            answers.append(difference.verdict)
            scores.append(f1(difference.map.mask(), truth) if difference.map else 0)
        rows.append(
            _row(f"Area {kind} by script (mean F1 {np.mean(scores):.2f})", "changed", answers)
        )
    return rows


def _strangers(paths: list[Path]) -> list[str]:
    photos = [load_photo(path) for path in paths]
    pairs = zip(photos, photos[1:] + photos[:1], strict=True)
    return _row("Strangers", "unrelated", [splicecore.compare(*pair).verdict for pair in pairs])


def _framed(paths: list[Path], rng: np.random.Generator) -> list[list[str]]:
    """Two pictures in the same screenshot, meme or lettering. The second is shrunk and saved."""
    strangers: list[str] = []
    edits: list[str] = []
    for seed, path in enumerate(paths):
        rgb = load_photo(path).rgb
        stranger = np.asarray(
            cv2.resize(load_photo(paths[seed - 1]).rgb, rgb.shape[1::-1]), np.uint8
        )
        fake = reposts.edit(rgb, stranger, "pasted", rng)[0]
        first, *others = (load_photo(reposts.framed(each, seed)) for each in (rgb, stranger, fake))
        for answers, other in zip((strangers, edits), others, strict=True):
            repost = load_photo(encode(rescale(other.rgb, 0.85), "JPEG", quality=75))
            answers.append(splicecore.compare(first, repost).verdict)
    return [
        _row("Strangers in one frame", "unrelated", strangers),
        _row("Area pasted, in one frame", "changed", edits),
    ]


def _speed(paths: list[Path], rng: np.random.Generator) -> str:
    """Processor time from the files' bytes, warm, on 12 MP mosaics of the photos."""

    def mosaic(tiles: list[Path]) -> bytes:
        pixels = [cv2.resize(load_photo(path).rgb, (1000, 750)) for path in tiles]
        rows = [np.hstack(pixels[start : start + 4]) for start in range(0, 16, 4)]
        return encode(np.vstack(rows).astype(np.uint8), "JPEG", quality=92)

    def seconds(function: Callable[..., object], *files: bytes) -> float:
        start = time.process_time()
        function(*map(load_photo, files))
        return time.process_time() - start

    first, stranger = mosaic(paths[:16]), mosaic(paths[16:32])
    rgb = load_photo(first).rgb
    fake = encode(reposts.edit(rgb, rgb, "cloned", rng)[0], "JPEG", quality=85)
    whole = [(0, 0, 4000, 3000)]  # Or each tile of the mosaic would be checked on its own.
    splicecore.check(Photo.from_pixels(rescale(rgb, 0.2)), whole)
    times = {
        "`check` of one file": seconds(lambda photo: splicecore.check(photo, whole), first),
        "`compare` of two copies": seconds(splicecore.compare, first, fake),
        "`compare` of two strangers": seconds(splicecore.compare, first, stranger),
    }
    return table(["12 MP", "Processor time"], [[k, f"{v:.2f} s"] for k, v in times.items()])


if __name__ == "__main__":
    main()
