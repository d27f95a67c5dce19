"""Driving the app in Chromium, for the browser tests, the benchmark and the screenshot."""

import mimetypes
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, expect, sync_playwright

# Long enough for the first compilation of the kernels on a busy machine.
PATIENCE_MS = 180_000


@contextmanager
def chromium() -> Iterator[Browser]:
    """The `chromium` on the PATH, or else the one from `playwright install chromium`."""
    expect.set_options(timeout=PATIENCE_MS / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def settle(page: Page) -> None:
    """Wait until the page's script has ended, and none has followed it for a moment."""
    page.get_by_role("heading", level=1).wait_for(timeout=PATIENCE_MS)
    page.evaluate("window.busyAt = performance.now()")
    page.wait_for_function(
        """() => {
            const busy = '[data-test-script-state=running], [data-testid=stSkeleton]';
            if (document.querySelector(busy)) window.busyAt = performance.now();
            return performance.now() - window.busyAt > 500;
        }""",
        polling=50,
        timeout=PATIENCE_MS,
    )


def send_photo(page: Page, name: str, data: bytes) -> None:
    """Hand a file to the uploader of the current photo."""
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    uploader = page.locator("[class*=st-key-uploader_] input[type=file]").first
    uploader.set_input_files({"name": name, "mimeType": kind, "buffer": data})


def open_photo(page: Page, name: str, data: bytes) -> None:
    """Make a file the current photo, and wait for the page's answer."""
    settle(page)
    send_photo(page, name, data)
    expect(page.locator(".st-key-photo_bar").get_by_text(f"{name} · ")).to_be_visible()
    settle(page)


def go_to(page: Page, name: str) -> None:
    """Follow the menu, which keeps the photo, to "Check a photo" or to the page at this address."""
    menu = page.locator(".st-key-navigation, [data-testid=stPopoverBody]")
    link = menu.get_by_role("link", name=name)
    if name != "Check a photo":
        link = menu.locator(f"a[href$='{name.replace(' ', '_')}']:visible")
    opener = menu.get_by_role("button", name=re.compile("^(Methods|Menu)"))
    opener.wait_for()
    if not link.is_visible():
        opener.click()
    link.click()
    settle(page)


def unfold(page: Page, title: str) -> None:
    """Open a folded section, and wait for it to stop sliding: until then a click can miss."""
    page.get_by_text(title, exact=True).click()
    settle(page)
    page.wait_for_function(
        "() => [...document.querySelectorAll('details')].every((it) => !it.getAnimations().length)"
    )


def download(page: Page, label: str) -> bytes:
    """The file behind the first button of this name."""
    with page.expect_download() as started:
        page.get_by_role("button", name=label).first.click()
    return started.value.path().read_bytes()


def zoom_ranges(page: Page) -> list[list[int]]:
    """The left, right, bottom and top of each chart's view, in the photo's pixels."""
    ranges: list[list[int]] = page.locator(".js-plotly-plot").evaluate_all(
        """(charts) => charts.map(({ layout }) =>
            [...layout.xaxis.range, ...layout.yaxis.range].map(Math.round))"""
    )
    return ranges
