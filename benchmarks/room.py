"""A workshop room: many visitors at once on one server on loopback, each with a 12 MP photo.

    python -m benchmarks.room DATA [--visitors 20] [--rounds 3] [--write]

Every picture and sentence that a visitor gets is compared with what the library gives for that
visitor's own file. Between rounds the visitors stay away until their sessions are closed. They
then come back to the photo that they left, and swap it for another's.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import psutil
from threadpoolctl import threadpool_limits

import splicecore
from benchmarks.mosaics import spliced_mosaic
from benchmarks.servers import running_app
from benchmarks.tables import publish, table
from benchmarks.visitor import Visitor, visit
from splicecore.base.geometry import Box
from splicecore.base.paths import ROOT
from splicecore.rendering import wording
from splicecore.rendering.marks import marks_of
from ui import layers

MAX_PEAK_GB = 4.0
MAX_GROWTH = 1.1
RELEASE_SECONDS = 100  # past the time for which a departed visitor's pixels and results are kept


@dataclass(frozen=True)
class Case:
    name: str
    data: bytes
    box: Box
    expected: dict[str, str]


def make_case(name: str, data: bytes, box: Box) -> Case:
    # As in the server. More threads round differently, and pictures are compared byte for byte.
    with threadpool_limits(limits=1, user_api="blas"):
        return Case(name, data, box, _expected(splicecore.load_photo(data), box))


def _expected(photo: splicecore.Photo, box: Box) -> dict[str, str]:
    case = splicecore.examine(photo)
    finding, marked = case.finding, marks_of(case)
    return {
        "headline": str(wording.label(case.answer)),
        "photo": layers.photo_layer(photo),
        "regions": layers.regions_outline(marked[0].map, marked[0].single) if marked else "",
        "gu": layers.heat_layer(splicecore.localize(photo, "gu", finding=finding)),
        "gg": layers.heat_layer(splicecore.localize(photo, "gg", finding=finding)),
        "box": layers.heat_layer(splicecore.localize(photo, "box", box=box, finding=finding)),
    }


def walk(visitor: Visitor, case: Case) -> list[str]:
    """Go through Home, Compare and Box. Answers with the results that were not the right ones."""
    visitor.upload(case.name, case.data)
    got = _on_home(visitor)
    visitor.open("Compare")
    for method, chart in zip(("gu", "gg"), visitor.elements("plotly_chart"), strict=True):
        got[method] = json.loads(chart.spec)["layout"]["images"][1]["source"]
    visitor.open("Box")
    visitor.press("Use this box", **case.box._asdict())
    got["box"] = visitor.component_data("box_picture")["heat"]
    return _wrong(case, got)


def come_back(visitor: Visitor, memo: object, case: Case) -> list[str]:
    """Claim the photo of an earlier visit. Answers with what is wrong of its answer on Home."""
    visitor.come_back(memo)
    return _wrong(case, _on_home(visitor))


def _on_home(visitor: Visitor) -> dict[str, str]:
    picture = visitor.component_data("answer_picture")
    (headline,) = (heading.body for heading in visitor.elements("heading") if heading.tag == "h2")
    return {"headline": headline, "photo": picture["photo"], "regions": picture["outline"]}


def _wrong(case: Case, got: dict[str, str]) -> list[str]:
    return [f"{case.name}: {part}" for part in got if got[part] != case.expected[part]]


@dataclass(frozen=True)
class Round:
    cases: list[Case]
    memos: list[object]
    """What each visitor's tab remembers."""
    wrong: list[str]
    waited: int
    seconds: float
    """Of the walks, without the coming back."""
    peak_gb: float


def run_round(url: str, server: psutil.Process, cases: list[Case], last: Round | None) -> Round:
    """All arrive together, and nobody leaves before the last has finished."""
    wrong: list[str] = []
    memory: list[float] = []
    with ExitStack() as room, ThreadPoolExecutor(len(cases)) as pool:
        visitors = [room.enter_context(visit(url)) for _ in cases]

        def all_at_once(step: Callable[..., list[str]], *columns: Sequence[object]) -> None:
            steps = [pool.submit(step, *row) for row in zip(visitors, *columns, strict=True)]
            while wait(steps, 0.02).not_done:
                memory.append(_gigabytes(server))
            wrong.extend(part for finished in steps for part in finished.result())

        if last:
            all_at_once(come_back, last.memos, last.cases)
        start = time.perf_counter()
        all_at_once(walk, cases)
        seconds = time.perf_counter() - start
    memos, waited = [each.memo for each in visitors], sum(each.has_waited for each in visitors)
    return Round(cases, memos, wrong, waited, seconds, max(memory))


def _gigabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 1e9)


def main() -> int:
    parser = argparse.ArgumentParser(description="Load one server with a room of visitors.")
    parser.add_argument("data", type=Path, help="the folder that holds photos/")
    parser.add_argument("--visitors", type=int, default=20, choices=range(1, 41), metavar="1..40")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 11), metavar="1..10")
    parser.add_argument("--write", action="store_true", help="update docs/speed.md")
    args = parser.parse_args()

    cases = [make_case(f"{n}.jpg", *spliced_mosaic(args.data, n)) for n in range(args.visitors)]
    rounds: list[Round] = []
    settled = []
    with running_app() as app:
        server = psutil.Process(app.pid)
        for number in range(1, args.rounds + 1):
            cases = cases[1:] + cases[:1]
            result = run_round(app.url, server, cases, rounds[-1] if rounds else None)
            rounds.append(result)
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
    wrong, seconds = sum(len(each.wrong) for each in rounds), [each.seconds for each in rounds]
    peak, growth = max(result.peak_gb for result in rounds), settled[-1] / settled[0]
    rows: list[list[object]] = [
        ["Wrong results", wrong, 0],
        ["Until the last visitor is done", f"{min(seconds):.0f} to {max(seconds):.0f} s", ""],
        ["The server's peak memory", f"{peak:.1f} GB", f"{MAX_PEAK_GB:.0f} GB"],
        ["Memory once they have left, with their files kept", f"{settled[-1]:.2f} GB", ""],
        ["That after the last round against the first", f"{growth:.2f}", MAX_GROWTH],
    ]
    head = [f"{args.visitors} visitors, {args.rounds} rounds", "Measured", "At most"]
    publish({"room": table(head, rows)}, ROOT / "docs" / "speed.md" if args.write else None)
    return 0 if not wrong and peak < MAX_PEAK_GB and growth <= MAX_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
