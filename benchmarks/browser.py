"""What one visitor meets in Chromium: the wait for an answer, and the bytes of each view.

    python -m benchmarks.browser DATA [--write]

The browser's cache starts empty, and the bytes include scripts and fonts.
"""

import argparse
import itertools
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from playwright.sync_api import Page, expect

import splicecore
from benchmarks.driving import PATIENCE_MS, chromium, go_to, send_photo, settle, unfold, zoom_ranges
from benchmarks.mosaics import spliced_mosaic
from benchmarks.servers import running_app
from benchmarks.tables import publish, table
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode
from splicecore.layout.panels import find_panels
from splicecore.synthesis.composites import rescale
from splicecore.warmup import warm_up

T = TypeVar("T")

MAX_SLIDER_MS = 400
MAX_VIEW_MB = 3.0
MAX_EXAMINES, SPARE_SECONDS = 1.5, 0.5  # The wait: so many times `examine`, and this more.
WEB_PHOTOS, LARGE_PHOTOS = 7, 3
CHOOSING_SECONDS = 10  # how long the visitor looks for the file, while the kernels warm up

# From the choice of the file to the frames after its picture, and then its answer, are on screen.
_TIME_NEXT_ANSWER = """(name) => {
    const chosen = new Promise((done) =>
        addEventListener("change", (event) => done(event.timeStamp), { capture: true }));
    const find = (selector) => document.querySelector(selector);
    const root = (key) => [...document.querySelectorAll(`.st-key-${key} *`)]
        .find((element) => element.shadowRoot)?.shadowRoot;
    const preview = () =>
        root("answer_picture")?.[Symbol.for("splicecheck.viewer")]?.sheets[0].preview;
    const earlier = preview();
    const isNamed = () => find(".st-key-photo_title")?.textContent.includes(`${name} · `);
    const hasAnswer = () =>
        find(".st-key-answer [data-stale=false] h2") && preview() && preview() !== earlier;
    const hasPicture = () => root("first_picture")?.querySelector("image") || hasAnswer();
    // Asking for every frame meanwhile would take a good part of a core from the server.
    const until = (isShown) => new Promise(function look(done) {
        if (isNamed() && isShown()) requestAnimationFrame(() => setTimeout(done));
        else setTimeout(look, 20, done);
    }).then(async () => performance.now() - (await chosen));
    window.elapsed = null;
    Promise.all([until(hasPicture), until(hasAnswer)]).then(([picture, answer]) =>
        Object.assign(window, { untilPicture: picture, elapsed: answer }));
}"""
# From the click on the slider to the frame after both charts have drawn their new outlines.
_TIME_NEXT_MOVE = """() => {
    const clicked = new Promise((done) =>
        addEventListener("pointerdown", (event) => done(event.timeStamp), { capture: true }));
    const charts = [...document.querySelectorAll(".js-plotly-plot")];
    const drawn = charts.map((chart) => new Promise((done) => chart.once("plotly_relayout", done)));
    window.elapsed = null;
    Promise.all(drawn)
        .then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
        .then(async () => (window.elapsed = performance.now() - (await clicked)));
}"""


class Wait(NamedTuple):
    """In seconds from the choice of a file."""

    picture: float
    answer: float


class Traffic:
    """Counts the bytes that a tab receives, over HTTP and its WebSocket."""

    def __init__(self, page: Page) -> None:
        self._page, self._bytes = page, 0
        self.views: dict[str, float] = {}
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda event: self._add(event["encodedDataLength"]))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda data: self._add(len(data))))

    def view(self, name: str, action: Callable[[], T]) -> T:
        self._bytes = 0
        result = action()
        settle(self._page)
        self.views[name] = self._bytes / 1e6
        return result

    def _add(self, count: int) -> None:
        self._bytes += count


def web_photos(data: Path) -> list[bytes]:
    """The first camera photos that have 1 MP, shrunk to that and saved as a website would."""
    photos = map(splicecore.load_photo, sorted((data / "photos").iterdir()))
    large = (photo for photo in photos if photo.width * photo.height >= 1e6)
    return [
        encode(rescale(photo.rgb, (1e6 / photo.width / photo.height) ** 0.5), "JPEG", quality=85)
        for photo in itertools.islice(large, WEB_PHOTOS)
    ]


def large_photos(data: Path) -> list[bytes]:
    """The first 12 MP mosaics that pass for one photo. Their mirror lines make some a collage."""
    files = (spliced_mosaic(data, number)[0] for number in itertools.count())
    whole = (file for file in files if len(find_panels(splicecore.load_photo(file).rgb)) == 1)
    return list(itertools.islice(whole, LARGE_PHOTOS))


def seconds_to_examine(file: bytes) -> float:
    start = time.perf_counter()
    splicecore.examine(file)
    return time.perf_counter() - start


def wait_for_answer(page: Page, name: str, file: bytes) -> Wait:
    page.evaluate(_TIME_NEXT_ANSWER, name)
    send_photo(page, name, file)
    answer = _milliseconds(page)
    return Wait(page.evaluate("window.untilPicture") / 1000, answer / 1000)


def wait_rows(size: str, examines: list[float], waits: list[Wait]) -> tuple[list[list[str]], float]:
    """The table's rows for photos of one size, and the worst wait as a share of what is allowed."""
    allowed = [MAX_EXAMINES * seconds + SPARE_SECONDS for seconds in examines]
    share = max(wait.answer / most for wait, most in zip(waits, allowed, strict=True))
    picture, answer = map(median, zip(*waits, strict=True))
    rule = f"{MAX_EXAMINES} × its `examine` + {SPARE_SECONDS} s"
    return [
        [f"{size}: `examine`, median of {len(waits)} photos", f"{median(examines):.2f} s", ""],
        ["From choosing one to its picture and label on screen", f"{picture:.2f} s", ""],
        ["From choosing one to the answer", f"{answer:.2f} s", ""],
        [f"The worst wait for the answer, against {rule}", f"{share:.2f}", "1"],
    ], share


def _milliseconds(page: Page) -> float:
    """What the page has timed, once it has."""
    elapsed: float = page.wait_for_function("window.elapsed", polling=200).json_value()
    settle(page)
    return elapsed


def slider_moves(page: Page) -> tuple[list[float], bool]:
    """The milliseconds that ten moves of the threshold take, and whether the zoom was kept."""
    whole = zoom_ranges(page)
    page.get_by_role("button", name="Zoom in").first.click()
    settle(page)
    zoomed, times = zoom_ranges(page), []
    track = page.locator("[class*=st-key-threshold_]").first
    # Every other one is low, so that each move changes the outlines.
    for share in (0.02, 0.6, 0.04, 0.7, 0.06, 0.8, 0.03, 0.5, 0.05, 0.4):
        track.scroll_into_view_if_needed()  # The words above it change in length.
        thumb, bounds = track.get_by_role("slider").bounding_box(), track.bounding_box()
        assert thumb and bounds
        page.evaluate(_TIME_NEXT_MOVE)
        page.mouse.click(bounds["x"] + share * bounds["width"], thumb["y"] + thumb["height"] / 2)
        times.append(_milliseconds(page))
    return times, whole != zoomed == zoom_ranges(page)


def look_at_every_view(page: Page, traffic: Traffic) -> tuple[list[float], bool]:
    """With a photo open on Home. It answers as `slider_moves` does."""
    traffic.view("Home, at 1×", partial(_zoom_to_true_pixels, page))
    for fold in page.get_by_test_id("stExpander").locator("summary").all():
        traffic.view(f"Home, {fold.locator('p').inner_text()}", fold.click)
    traffic.view("Compare", partial(go_to, page, "Compare"))
    moves = slider_moves(page)
    traffic.view("Box", partial(go_to, page, "Box"))
    unfold(page, "Type the box's coordinates")
    traffic.view("Box, with a box", page.get_by_role("button", name="Use this box").click)
    for name in "Classifier", "Two copies", "Triage", "Workshop", "Check a photo":
        traffic.view(name, partial(go_to, page, name))
    expect(page.get_by_test_id("stException")).to_have_count(0)
    return moves


def _zoom_to_true_pixels(page: Page) -> None:
    for _ in range(3):  # From a sixth or so, in powers of two.
        page.get_by_role("button", name="Zoom in").click()
    page.get_by_text("true pixels").wait_for()


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the app in a browser, at 1 and 12 MP.")
    parser.add_argument("data", type=Path, help="the folder that holds photos/")
    parser.add_argument("--write", action="store_true", help="update docs/speed.md")
    args = parser.parse_args()
    small = web_photos(args.data)
    files = small + large_photos(args.data)
    warm_up()
    examines = [median(seconds_to_examine(file) for _ in range(3)) for file in files]

    with running_app() as app, chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 1000})
        page.set_default_timeout(PATIENCE_MS)
        traffic = Traffic(page)
        traffic.view("Home, no photo", partial(page.goto, app.url))
        page.wait_for_timeout(CHOOSING_SECONDS * 1000)
        steps = [partial(wait_for_answer, page, f"{at}.jpg", file) for at, file in enumerate(files)]
        waits = [traffic.view("Home", step) for step in steps]
        moves, is_zoom_kept = look_at_every_view(page, traffic)

    for name, megabytes in traffic.views.items():
        print(f"{megabytes:5.2f} MB  {name}")
    web_rows, web_share = wait_rows("1 MP", examines[: len(small)], waits[: len(small)])
    large_rows, large_share = wait_rows("12 MP", examines[len(small) :], waits[len(small) :])
    heaviest, megabytes = max(traffic.views.items(), key=lambda view: view[1])
    rows = [
        *web_rows,
        *large_rows,
        [
            f"A move of the threshold, which {'keeps' if is_zoom_kept else 'loses'} the zoom",
            f"Median {median(moves):.0f} ms, slowest {max(moves):.0f} ms",
            f"{MAX_SLIDER_MS} ms",
        ],
        [
            f"The heaviest view, scripts included ({heaviest})",
            f"{megabytes:.1f} MB",
            f"{MAX_VIEW_MB:.0f} MB",
        ],
    ]
    docs = ROOT / "docs" / "speed.md" if args.write else None
    publish({"browser": table(["", "Measured", "At most"], rows)}, docs)
    is_quick = max(web_share, large_share) <= 1 and max(moves) < MAX_SLIDER_MS
    return int(not (is_quick and is_zoom_kept and megabytes <= MAX_VIEW_MB))


if __name__ == "__main__":
    sys.exit(main())
