"""The few scripts that run in the browser. Each is NAME.js here, with NAME.css if it has one."""

from pathlib import Path
from typing import Any

import streamlit as st

_SOURCES = {
    path.name: path.read_text("utf-8")
    for pattern in ("*.js", "*.css")
    for path in Path(__file__).parent.glob(pattern)
}
# Streamlit loads a script from its text, where it can import no file. So these go in front of it.
_SHARED = {
    "picture": ("marks", "layers", "moving"),
    "viewer": ("marks", "layers", "controls", "moving", "viewport", "gestures"),
    "wipe": ("marks", "controls"),
}


def mount(name: str, key: str, data: dict[str, Any], **options: Any) -> Any:
    """Run the script on this spot of the page, and again whenever `data` changes."""
    parts = *_SHARED.get(name, ()), name
    script, style = (
        "".join(_SOURCES.get(f"{part}.{kind}", "") for part in parts) for kind in ("js", "css")
    )
    component = st.components.v2.component(name, js=script, css=style or None)
    # Streamlit would import pandas to see whether a list is a table, which takes half a second.
    data = {field: tuple(each) if isinstance(each, list) else each for field, each in data.items()}
    return component(key=key, data=data, **options)
