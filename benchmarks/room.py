"""A workshop room: many visitors at once on one server on loopback, each with a 12 MP photo.

    python -m benchmarks.room DATA [--visitors 20] [--rounds 3]

Every picture and sentence that a visitor gets is compared with what the library gives for that
visitor's own file. Between rounds the visitors close their tabs and swap photos.
"""

import argparse
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import psutil

import splicecore
from benchmarks.mosaics import spliced_mosaic
from benchmarks.servers import running_app
from benchmarks.visitor import Visitor, visit
from splicecore.base.geometry import Box
from splicecore.reporting import wording
from ui import layers

MAX_PEAK_GB = 4.0
MAX_GROWTH = 1.1
RELEASE_SECONDS = 100  # past the longest time for which a departed visitor's data is kept


@dataclass(frozen=True)
class Case:
    name: str
    data: bytes
    box: Box
    expected: dict[str, str]


def make_case(name: str, data: bytes, box: Box) -> Case:
    photo = splicecore.load_photo(data)
    finding = splicecore.check(photo)
    expected = {
        "headline": wording.headline(finding),
        "photo": layers.photo_layer(photo),
        "regions": layers.map_outline(finding.map) if finding.map and finding.regions else "",
        "gu": layers.heat_layer(splicecore.localize(photo, "gu")),
        "gg": layers.heat_layer(splicecore.localize(photo, "gg")),
        "box": layers.heat_layer(splicecore.localize(photo, "box", box=box)),
    }
    return Case(name, data, box, expected)


def walk(visitor: Visitor, case: Case) -> list[str]:
    """Go through Home, Compare and Box. Answers with the results that were not the right ones."""
    visitor.upload(case.name, case.data)
    picture = visitor.component_data("answer_picture")
    (headline,) = (heading.body for heading in visitor.elements("heading") if heading.tag == "h2")
    got = {"headline": headline, "photo": picture["photo"], "regions": picture["outline"]}
    visitor.open("Compare")
    for method, chart in zip(("gu", "gg"), visitor.elements("plotly_chart"), strict=True):
        got[method] = json.loads(chart.spec)["layout"]["images"][1]["source"]
    visitor.open("Box")
    visitor.press("Use this box", **case.box._asdict())
    got["box"] = visitor.component_data("box_picture")["heat"]
    return [f"{case.name}: {part}" for part, right in case.expected.items() if got[part] != right]


@dataclass(frozen=True)
class Round:
    wrong: list[str]
    waited: int
    seconds: float
    peak_gb: float


def run_round(url: str, server: psutil.Process, cases: list[Case]) -> Round:
    """All arrive together, and nobody leaves before the last has finished."""
    start, peak = time.perf_counter(), 0.0
    with ExitStack() as room, ThreadPoolExecutor(len(cases)) as pool:
        visitors = [room.enter_context(visit(url)) for _ in cases]
        walks = [pool.submit(walk, *pair) for pair in zip(visitors, cases, strict=True)]
        while wait(walks, 0.02).not_done:
            peak = max(peak, _gigabytes(server))
    wrong = [part for finished in walks for part in finished.result()]
    waited = sum(visitor.has_waited for visitor in visitors)
    return Round(wrong, waited, time.perf_counter() - start, peak)


def _gigabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 1e9)


def main() -> int:
    parser = argparse.ArgumentParser(description="Load one server with a room of visitors.")
    parser.add_argument("data", type=Path, help="the folder that holds photos/")
    parser.add_argument("--visitors", type=int, default=20, choices=range(1, 41), metavar="1..40")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 11), metavar="1..10")
    args = parser.parse_args()

    cases = [make_case(f"{n}.jpg", *spliced_mosaic(args.data, n)) for n in range(args.visitors)]
    rounds, settled = [], []
    with running_app() as app:
        server = psutil.Process(app.pid)
        for number in range(1, args.rounds + 1):
            cases = cases[1:] + cases[:1]
            rounds.append(result := run_round(app.url, server, cases))
            time.sleep(RELEASE_SECONDS)
            settled.append(_gigabytes(server))
            print(
                f"Round {number}: {len(result.wrong)} wrong results, {result.waited} of "
                f"{len(cases)} visitors saw the queue, {result.seconds:.0f} s, peak "
                f"{result.peak_gb:.2f} GB, {settled[-1]:.3f} GB after they left",
                *result.wrong,
                sep="\n  ",
                flush=True,
            )
    peak, growth = max(result.peak_gb for result in rounds), settled[-1] / settled[0]
    print(f"Peak: {peak:.2f} GB (target: under {MAX_PEAK_GB})")
    print(f"Memory after the last round over the first: {growth:.2f} (at most {MAX_GROWTH})")
    is_right = not any(result.wrong for result in rounds)
    return 0 if is_right and peak < MAX_PEAK_GB and growth <= MAX_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
