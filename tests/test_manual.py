"""Every link in the Markdown files leads somewhere, and so does every page that the code names."""

import re

import pytest

from splicecore.base.paths import ROOT

PAGES = [
    *ROOT.glob("*.md"),
    *(
        page
        for name in ("docs", "models", "examples", "splicecore")
        for page in (ROOT / name).rglob("*.md")
    ),
]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not target.exists() or not anchor:
        return target.exists()
    headings = re.findall(r"^#+ (.*)", prose(target), re.M)
    return anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https://)(.*?)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_code_names_only_pages_that_exist():
    folders = "splicecore", "ui", "training", "benchmarks", ".ci"
    files = [ROOT / "Makefile", *(file for name in folders for file in (ROOT / name).rglob("*.py"))]
    named = {
        name
        for file in files
        for name in re.findall(r'docs(?:/|" / ")([\w-]+\.md)', file.read_text("utf-8"))
    }
    assert named and named <= {page.name for page in (ROOT / "docs").iterdir()}
