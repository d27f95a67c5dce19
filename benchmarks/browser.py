"""What one visitor meets in Chromium with a 12 MP photo: waits, and bytes per view.

    python -m benchmarks.browser DATA

The browser's cache starts empty, and the bytes include scripts and fonts.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, expect

from benchmarks.driving import PATIENCE_MS, chromium, go_to, send_photo, settle, unfold, zoom_ranges
from benchmarks.mosaics import spliced_mosaic
from benchmarks.servers import running_app

MAX_SLIDER_MS = 400
MAX_VIEW_MB = 3.0
CHOOSING_SECONDS = 10  # how long the visitor looks for the file, while the kernels warm up

# From the click on the slider to the frame after both charts have drawn their new outlines.
_TIME_NEXT_MOVE = """() => {
    const clicked = new Promise((done) =>
        addEventListener("pointerdown", (event) => done(event.timeStamp), { capture: true }));
    const charts = [...document.querySelectorAll(".js-plotly-plot")];
    const drawn = charts.map((chart) => new Promise((done) => chart.once("plotly_relayout", done)));
    window.moveTime = Promise.all(drawn)
        .then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
        .then(async () => performance.now() - (await clicked));
}"""


class Traffic:
    """Counts the bytes that a tab receives, over HTTP and its WebSocket."""

    def __init__(self, page: Page) -> None:
        self._page, self._bytes = page, 0
        self.views: dict[str, float] = {}
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda event: self._add(event["encodedDataLength"]))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda data: self._add(len(data))))

    def view(self, name: str, action: Callable[[], object]) -> None:
        self._bytes = 0
        action()
        settle(self._page)
        self.views[name] = self._bytes / 1e6

    def _add(self, count: int) -> None:
        self._bytes += count


def seconds_to_answer(page: Page, name: str, data: bytes) -> float:
    start = time.perf_counter()
    send_photo(page, name, data)
    page.get_by_text(f"{name} · ").wait_for()
    page.wait_for_function("document.querySelector('.st-key-answer_picture[data-stale=false]')")
    return time.perf_counter() - start


def slider_moves(page: Page) -> tuple[list[float], bool]:
    """The milliseconds that ten moves of the threshold take, and whether the zoom was kept."""
    whole = zoom_ranges(page)
    page.get_by_role("button", name="Zoom in").first.click()
    settle(page)
    zoomed, times = zoom_ranges(page), []
    track = page.locator("[class*=st-key-threshold_]")
    thumb, bounds = track.get_by_role("slider").bounding_box(), track.bounding_box()
    assert thumb and bounds
    for share in (0.1, 0.6, 0.2, 0.7, 0.3, 0.8, 0.05, 0.5, 0.15, 0.4):
        page.evaluate(_TIME_NEXT_MOVE)
        page.mouse.click(bounds["x"] + share * bounds["width"], thumb["y"] + thumb["height"] / 2)
        times.append(page.evaluate("window.moveTime"))
        settle(page)
    return times, whole != zoomed == zoom_ranges(page)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the app in a browser at 12 MP.")
    parser.add_argument("data", type=Path, help="the folder that holds photos/")
    folder = parser.parse_args().data
    first, second = (spliced_mosaic(folder, number)[0] for number in (0, 1))

    with running_app() as app, chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 1000})
        page.set_default_timeout(PATIENCE_MS)
        traffic, waits = Traffic(page), []
        traffic.view("Home, no photo", partial(page.goto, app.url))
        page.wait_for_timeout(CHOOSING_SECONDS * 1000)
        traffic.view("Home", lambda: waits.append(seconds_to_answer(page, "first.jpg", first)))
        waits.append(seconds_to_answer(page, "second.jpg", second))
        settle(page)
        for fold in page.get_by_test_id("stExpander").locator("summary").all():
            traffic.view(f"Home, {fold.inner_text().splitlines()[-1]}", fold.click)
        traffic.view("Compare", partial(go_to, page, "Compare"))
        times, is_zoom_kept = slider_moves(page)
        traffic.view("Box", partial(go_to, page, "Box"))
        unfold(page, "Type the box's coordinates")
        traffic.view("Box, with a box", page.get_by_role("button", name="Use this box").click)
        for label in page.locator(".st-key-navigation a").all_inner_texts()[3:]:
            traffic.view(label, partial(go_to, page, label))
        traffic.view("Home, again", partial(go_to, page, "Check a photo"))
        expect(page.get_by_test_id("stException")).to_have_count(0)

    print(f"From upload to answer: {waits[0]:.1f} s for the first photo, then {waits[1]:.1f} s")
    print(
        f"Slider move: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms "
        f"(target: under {MAX_SLIDER_MS}); zoom {'kept' if is_zoom_kept else 'LOST'}"
    )
    print(f"Megabytes per view (target: at most {MAX_VIEW_MB}):")
    for name, megabytes in traffic.views.items():
        print(f"  {megabytes:5.2f}  {name}")
    is_light = max(traffic.views.values()) <= MAX_VIEW_MB
    return 0 if max(times) < MAX_SLIDER_MS and is_zoom_kept and is_light else 1


if __name__ == "__main__":
    sys.exit(main())
