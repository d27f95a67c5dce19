"""The few scripts that run in the browser. Each is NAME.js here, with NAME.css if it has one."""

from pathlib import Path
from typing import Any

import streamlit as st

_SOURCES = {
    path.name: path.read_text("utf-8")
    for pattern in ("*.js", "*.css")
    for path in Path(__file__).parent.glob(pattern)
}


def mount(name: str, key: str, data: dict[str, Any], **options: Any) -> Any:
    """Run the script on this spot of the page, and again whenever `data` changes."""
    script, style = _SOURCES[f"{name}.js"], _SOURCES.get(f"{name}.css")
    return st.components.v2.component(name, js=script, css=style)(key=key, data=data, **options)
