"""The scripts that run in the browser. Each is NAME.js here, with NAME.css if it has one.

A script gets the words for each `say("key")` in it as data, and hands them to `learn`.
"""

import functools
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st

from splicecore.messages import say
from ui.host.markup import SELECTORS

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]*?([\w-]+)\.js(?:on)?"[^;]*;$', re.MULTILINE)
_SAY = re.compile(r'\bsay\("([\w-]+)"(?:, \{([\w, ]+)\})?\)')


class Bundle(NamedTuple):
    script: str
    style: str
    placeholders: dict[str, list[str]]
    """Those of each message that the script says."""


def mount(name: str, key: str, data: dict[str, Any], **options: Any) -> Any:
    """Run the script on this spot of the page, and again whenever `data` changes."""
    script, style, placeholders = bundle(name)
    component = st.components.v2.component(name, js=script, css=style or None)
    words = {
        message: say(message, **{each: f"{{{each}}}" for each in names})
        for message, names in placeholders.items()
    }
    # Streamlit would import pandas to see whether a list is a table, which takes half a second.
    data = {field: tuple(each) if isinstance(each, list) else each for field, each in data.items()}
    return component(key=key, data=data | {"words": words}, **options)


@functools.cache
def bundle(name: str) -> Bundle:
    """Streamlit loads a script from its text, where it can import no file. So they are joined."""
    parts = _parts(name)
    script = "".join(_IMPORT.sub("", _source(part)) for part in parts)
    styles = (_FOLDER / f"{part}.css" for part in parts)
    return Bundle(
        script,
        "".join(path.read_text("utf-8") for path in styles if path.exists()),
        {message: re.findall(r"\w+", names) for message, names in _SAY.findall(script)},
    )


def _parts(name: str) -> list[str]:
    """All that this script imports, each after what it needs itself, and then the script."""
    imported = (part for each in _IMPORT.findall(_source(name)) for part in _parts(each))
    return [*dict.fromkeys(imported), name]


@functools.cache
def _source(name: str) -> str:
    if name == "markup":
        return f"const STREAMLIT = {json.dumps(SELECTORS)};\n"
    return (_FOLDER / f"{name}.js").read_text("utf-8")
