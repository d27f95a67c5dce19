"""Makes the manual's pictures again, from the bundled examples: python -m benchmarks.screenshot"""

import io

from PIL import Image
from playwright.sync_api import Page, expect

from benchmarks.driving import PATIENCE_MS, chromium, go_to, open_photo, settle, unfold
from benchmarks.servers import running_app
from splicecore.base.paths import EXAMPLES, ROOT
from splicecore.synthesis.examples import example_of

PICTURES = ROOT / "docs" / "pictures"
_WIDTH = 1000


def main() -> None:
    with running_app() as app, chromium() as browser:
        for visit in _find_a_splice, _follow_the_pier, _triage_the_examples:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(app.url)
            settle(page)
            visit(page)
            page.close()


def _find_a_splice(page: Page) -> None:
    page.get_by_role("button", name=example_of("found").title, exact=True).click()
    _save_screen(page, "found")


def _follow_the_pier(page: Page) -> None:
    open_photo(page, "pier.jpg", (EXAMPLES / "pier.jpg").read_bytes())
    _save_screen(page, "answer")

    go_to(page, "Two copies")
    page.locator("input[type=file]").last.set_input_files(EXAMPLES / "pier-earlier.jpg")
    expect(page.get_by_text("Blink", exact=True)).to_be_visible()
    _save_screen(page, "two-copies")

    go_to(page, "Check a photo")
    unfold(page, "Conclude and sign")
    page.get_by_text("The picture was edited.", exact=True).click()
    settle(page)
    unfold(page, "For your story")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the picture").click()
    _save(started.value.path().read_bytes(), "story", width=440)


def _triage_the_examples(page: Page) -> None:
    go_to(page, "Triage")
    page.locator("input[type=file]").set_input_files(sorted(EXAMPLES.glob("*.jpg")))
    expect(page.get_by_text("Differs from the best copy").first).to_be_visible(timeout=PATIENCE_MS)
    page.set_viewport_size({"width": 1280, "height": 1000})
    _save_screen(page, "triage")


def _save_screen(page: Page, name: str) -> None:
    settle(page)
    page.mouse.move(0, 0)
    _save(page.screenshot(), name)


def _save(data: bytes, name: str, width: int = _WIDTH) -> None:
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    picture.thumbnail((width, picture.height), Image.Resampling.LANCZOS)
    picture.save(PICTURES / f"{name}.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
