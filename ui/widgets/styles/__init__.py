"""The style sheets of every page. They name Streamlit's markup as ui/host/markup.py says."""

from pathlib import Path

import streamlit as st

from ui.host.markup import expanded

SHARED = "".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.css")))


def add_style(css: str) -> None:
    st.html(f"<style>{expanded(css)}</style>")
