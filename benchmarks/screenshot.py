"""Redo the README's picture of Home on a bundled example: python -m benchmarks.screenshot"""

import io

from PIL import Image

from benchmarks.driving import chromium, settle
from benchmarks.servers import running_app
from splicecore.base.paths import ROOT
from splicecore.synthesis.examples import example_of


def main() -> None:
    example = example_of("found")
    with running_app() as app, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 848})
        page.goto(app.url)
        settle(page)
        page.get_by_role("button", name=example.title, exact=True).click()
        settle(page)
        page.mouse.move(0, 0)
        screen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    screen.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(ROOT / "docs" / "home.png")


if __name__ == "__main__":
    main()
