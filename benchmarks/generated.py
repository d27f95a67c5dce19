"""The detector of generated pictures: python -m benchmarks.generated DATA PHOTOS [--write]

It measures the open half, unless --write is given: that runs the sealed half, and stores the
quoted rates and the tables of docs/generated.md.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_predict
from tqdm import tqdm

from benchmarks import copies
from benchmarks.halves import files
from benchmarks.tables import publish, share, table
from splicecore.base.paths import ROOT
from splicecore.cases.examining import examine
from splicecore.detectors.generated import heads, tiles
from splicecore.detectors.generated.panels import judge_panels
from splicecore.imaging.loading import load_photo
from splicecore.imaging.photo import Photo
from splicecore.layout.panels import find_panels
from splicecore.runtime import descriptions
from splicecore.runtime.bands import GRADES, Grade, band_of, grade_of
from splicecore.runtime.rates import Count, Measured, write_rates
from splicecore.synthesis.composites import Treatment
from training.generated.supply import is_polished
from training.library.evaluation import Half
from training.library.listing import read_list
from training.library.shelf import Shelf

PAGE = ROOT / "docs" / "generated.md"
RESTS_ON = f"{descriptions.NETWORK}.onnx.gz", f"{tiles.NETWORK}.onnx.gz", heads.FILE

Copy = Callable[[Photo, int], Photo]
COPIES: dict[str, Copy] = {
    "Saved at 92": lambda photo, _: Treatment(quality=92).apply(photo.rgb),
    "Chat copy": lambda photo, seed: copies.by_chat(photo, None, seed)[0],
    "Screenshot": lambda photo, seed: copies.in_a_post(photo, None, seed)[0],
}
"""Best first. None keeps any metadata."""
_POOR_COPIES: dict[str, Copy] = {
    "shrunk to 200 px": lambda photo, _: Treatment(200 / min(photo.rgb.shape[:2]), 80).apply(
        photo.rgb
    ),
    "in grey": lambda photo, _: Treatment(quality=85).apply(
        cv2.cvtColor(cv2.cvtColor(photo.rgb, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB).astype("u1")
    ),
    "at quality 30": lambda photo, _: Treatment(quality=30).apply(photo.rgb),
}
_GENERATORS = {
    "dalle3": "DALL-E 3",
    "krea2turbo": "Krea 2",
    "midjourney6": "Midjourney 6",
    "sd21": "Stable Diffusion 2.1",
    "sdxl": "SDXL",
    "sdxlturbo": "SDXL Turbo",
    "unknown": "Unknown",
}
_EDITS = {"redrawn": "Redrawn by a chatbot", "fills": "Fills", "erased": "Erasures"}
_OLDER_SETS = "imd2020", "contest", "viral", "columbia", "casia1"


@dataclass(frozen=True)
class Trial:
    """One copy of one picture."""

    path: Path
    flagged: bool
    score: float
    is_photo: bool
    grade: Grade
    coding: tuple[float, ...]
    """All that the baseline sees."""


Trials = dict[str, list[Trial]]
"""By the kind of copy, or by the set."""


def trials(paths: Sequence[Path], copy: Copy = lambda photo, _: photo) -> list[Trial]:
    return [
        _trial(path, copy(load_photo(path), seed))
        for seed, path in enumerate(tqdm(paths, leave=False, disable=None))
    ]


def _trial(path: Path, photo: Photo) -> Trial:
    panels = find_panels(photo.rgb)
    judgements = judge_panels(photo, panels)
    is_whole = panels == ((0, 0, photo.width, photo.height),)
    steps = photo.jpeg.luma_table.mean() if photo.jpeg else 0
    return Trial(
        path,
        flagged=any(each.looks_generated for each in judgements),
        score=max((each.score for each in judgements), default=-99),
        is_photo=not judgements or any(each.medium == "photo" for each in judgements),
        grade=grade_of(band_of(photo)) if is_whole else "worn",
        coding=(photo.width, photo.height, photo.width / photo.height, float(steps)),
    )


def in_every_copy(paths: Sequence[Path]) -> Trials:
    return {name: trials(paths, copy) for name, copy in COPIES.items()}


def by_grade(fakes: Trials, untouched: Trials, at_most: float = 1.0) -> dict[Grade, Measured]:
    """A picture counts once in a grade, with its worst copy there.

    Too few untouched photos are good copies, so both grades get the false alarms of worn ones.
    """

    def count(kinds: Trials, grade: Grade) -> Count:
        worst = {t.path: t.flagged for kind in kinds.values() for t in kind if t.grade == grade}
        return Count.of(list(worst.values()))

    return {g: Measured(count(fakes, g), count(untouched, "worn"), at_most) for g in GRADES}


def baseline(fakes: list[Trial], untouched: list[Trial]) -> float:
    """The AUC of a forest that sees only the size and the JPEG table, cross-validated."""
    labels = [True] * len(fakes) + [False] * len(untouched)
    coding = np.array([each.coding for each in fakes + untouched])
    forest = RandomForestClassifier(random_state=0)
    chances = cross_val_predict(forest, coding, labels, method="predict_proba")
    return float(roc_auc_score(labels, chances[:, 1]))


def levelled(photo: Photo, _seed: int) -> Photo:
    """A square of 512 px at quality 85, whatever the picture was."""
    middle = cv2.resize(descriptions.middle(photo.rgb), (512, 512), interpolation=cv2.INTER_AREA)
    return Treatment(quality=85).apply(middle.astype(np.uint8))


def _flagged(some: Sequence[Trial]) -> str:
    return share([each.flagged for each in some])


def _auc(fakes: list[Trial], untouched: list[Trial]) -> float:
    labels = [True] * len(fakes) + [False] * len(untouched)
    return float(roc_auc_score(labels, [each.score for each in fakes + untouched]))


def _by_copy(rows: dict[str, Trials]) -> str:
    cells = ([name, *map(_flagged, kinds.values())] for name, kinds in rows.items())
    return table(["", *COPIES], cells)


def _made_by(generated: Trials, prefix: str) -> Trials:
    return {
        kind: [each for each in some if each.path.name.startswith(f"{prefix}_")]
        for kind, some in generated.items()
    }


def _listed_photos(photos: Path, half: Half, most: int | None) -> Trials:
    shelf = Shelf(photos, read_list(), "test" if half == "sealed" else "calibrate")
    entries = shelf.entries[:most]
    polished = [shelf.path(e) for e in entries if is_polished(e)]
    cameras = [shelf.path(e) for e in entries if e.device and not is_polished(e)]
    web = [shelf.path(e) for e in entries if not e.device and not is_polished(e)]
    poor = {
        f"Web photos, {name}": trials(web[start::4], copy)
        for start, (name, copy) in enumerate(_POOR_COPIES.items())
    }
    plain = {"Stock photos": polished, "Camera and phone files": cameras, "Web photos": web}
    return {name: trials(paths) for name, paths in plain.items()} | poor


def erasures(data: Path, half: Half, most: int | None) -> str:
    """Local edits are the check's to find, so here every detector of the pixels takes part."""

    def signs(paths: list[Path], copy: Callable[[Photo], Photo]) -> str:
        cases = (examine(copy(load_photo(path))) for path in paths[:most])
        return share([any(sign.kind != "label" for sign in case.signs) for case in cases])

    def saved(photo: Photo) -> Photo:
        return Treatment(quality=85).apply(photo.rgb)

    rows = {
        "Fills": files(data, "fills", "spliced", "open"),
        "Erasures": files(data, "erased", "spliced", half),
        "Their untouched originals": files(data, "erased", "authentic", half),
    }
    cells = ([name, signs(paths, lambda p: p), signs(paths, saved)] for name, paths in rows.items())
    return table(["", "As they were saved", "Saved at 85"], cells)


def measure(data: Path, photos: Path, half: Half, most: int | None) -> dict[str, str]:
    """The tables. For the sealed half, the rates are stored too."""

    def paths(name: str, altered: bool, of: Half = half) -> list[Path]:
        return files(data, name, "spliced" if altered else "authentic", of)[:most]

    generated = in_every_copy(paths("generated", True))
    news, hard = (in_every_copy(paths(name, False)) for name in ("news", "generated"))
    untouched = {kind: news[kind] + hard[kind] for kind in COPIES}
    edits = {
        title: in_every_copy(paths(name, True, half if name == "erased" else "open"))
        for name, title in _EDITS.items()
    }
    others = _listed_photos(photos, half, most)
    others["The older sets"] = trials([p for n in _OLDER_SETS for p in paths(n, False, "open")])
    if half == "sealed":
        edited = {kind: [t for each in edits.values() for t in each[kind]] for kind in COPIES}
        redrawn = Count.of([each.flagged for each in edits[_EDITS["redrawn"]]["Saved at 92"]])
        write_rates("generated", RESTS_ON, by_grade(generated, untouched))
        write_rates("ai_edited", RESTS_ON, by_grade(edited, untouched, redrawn.share))

    first = next(iter(COPIES))
    once = {t.path: t for some in (*reversed(others.values()), untouched[first]) for t in some}
    others["**All polished photos**"] = hard[first] + others["Stock photos"]
    others["**All untouched photos, once each**"] = list(once.values())
    level = [
        trials([t.path for t in some[first][::3]], levelled) for some in (generated, untouched)
    ]
    compared = {kind: (generated[kind], untouched[kind]) for kind in COPIES}
    compared["All as 512 px squares at 85"] = level[0], level[1]
    makers = {title: _made_by(generated, prefix) for prefix, title in _GENERATORS.items()}
    return {
        "found": _by_copy({"**All generated pictures**": generated} | makers | edits),
        "erasures": erasures(data, half, most),
        "false alarms": _by_copy({"News": news, "Picked to look generated": hard}),
        "other photos": table(
            ["", "Called AI", "Called no photo"],
            (
                [name, _flagged(some), share([not each.is_photo for each in some])]
                for name, some in others.items()
            ),
        ),
        "baseline": table(
            ["", "Found", "False alarms", "AUC", "The baseline's AUC"],
            (
                [kind, *map(_flagged, pair), f"{_auc(*pair):.2f}", f"{baseline(*pair):.2f}"]
                for kind, pair in compared.items()
            ),
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the detector of generated pictures.")
    parser.add_argument("data", type=Path, help="the folder of evaluation sets")
    parser.add_argument("photos", type=Path, help="the folder that training.library.gather filled")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--write", action="store_true", help="run the sealed half, once a release")
    how.add_argument("--most", type=int, help="take only so many pictures of each open set")
    args = parser.parse_args()
    tables = measure(args.data, args.photos, "sealed" if args.write else "open", args.most)
    publish(tables, PAGE if args.write else None)


if __name__ == "__main__":
    main()
