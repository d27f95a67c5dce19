import re
from pathlib import Path

import streamlit

from splicecore.base.paths import ROOT
from ui.host.markup import SELECTORS, expanded

OWN_MARKUP = re.compile(r"data-test|data-stale|data-baseweb|emotion-cache|[.=\"']st[A-Z]\w+")
SOURCES = {
    path: path.read_text("utf-8")
    for folder in ("ui", "pages", "splicecore")
    for path in (ROOT / "app.py", *(ROOT / folder).rglob("*"))
    if path.suffix in (".py", ".js", ".css", ".html", ".json")
}


def test_streamlits_markup_is_named_in_one_file():
    naming = [path for path, text in SOURCES.items() if OWN_MARKUP.search(text)]
    assert naming == [ROOT / "ui" / "host" / "markup.json"]


def test_each_selector_is_used_and_each_use_has_one():
    used = re.findall(r"(?:STREAMLIT\.|:--)([a-z]\w*)", "".join(SOURCES.values()))
    assert set(used) == set(SELECTORS)


def test_streamlit_still_has_each_name():
    scripts = (Path(streamlit.__file__).parent / "static").rglob("*.js")
    known = b"".join(path.read_bytes() for path in scripts)
    names = set(re.findall(r"data-[\w-]+|\w*[A-Z]\w+", " ".join(SELECTORS.values())))
    assert [name for name in names if name.encode() not in known] == []


def test_a_style_sheet_gets_the_selector():
    assert expanded(".card :--main p {}") == ".card :is(.stMain) p {}"
