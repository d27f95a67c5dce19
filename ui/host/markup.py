"""The selectors for Streamlit's own markup, which any release of it may change.

All of them are in markup.json. A script imports that file, and a style sheet writes `:--NAME`.
"""

import json
import re
from pathlib import Path

SELECTORS: dict[str, str] = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))


def expanded(css: str) -> str:
    return re.sub(r":--(\w+)", lambda name: f":is({SELECTORS[name[1]]})", css)
