"""What every page starts with: navigation, title and the current photo."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from splicecore.base.paths import ROOT
from ui.session.state import Upload, current_upload
from ui.widgets.anywhere import take_photos_anywhere
from ui.widgets.chooser import offer_first_photo, show_photo_bar
from ui.widgets.visit import begin_visit

HOME = "app.py"
COMPARE = "pages/1_Compare.py"
BOX = "pages/2_Box.py"
TWO_COPIES = "pages/0_Two_copies.py"


def page_header(title: str, lead: str = "") -> None:
    """The navigation, the title and a line on what the page is for."""
    begin_visit()
    _show_header(title, lead)


def page_frame(title: str, lead: str = "") -> Upload | None:
    """The header and the current photo. With no photo, it shows `lead` and offers one.

    The page must then run to its end: after `st.stop`, Streamlit keeps the last run's callbacks
    and fragments, and in them the photo that was just closed.
    """
    begin_visit()
    upload = current_upload()
    if upload is None:
        _show_header(title, lead)
        offer_first_photo()
    else:
        _show_navigation(title)
        show_photo_bar(title, upload)
    return upload


def section(upload: Upload, title: str, show: Callable[..., object], *args: object) -> None:
    """A fold that holds `show(upload, *args)`, and costs nothing until it is opened."""
    fold = st.expander(title, key=f"{title}_{upload.key}", on_change="rerun")
    if fold.open:
        with fold:
            show(upload, *args)


def _show_header(title: str, lead: str) -> None:
    _show_navigation(title)
    st.title(title, anchor=False)
    if lead:
        st.markdown(lead)


def _show_navigation(title: str) -> None:
    st.set_page_config(f"{title} · SpliceCheck", "🔍", layout="wide")
    st.html(Path(__file__).with_name("page_frame.css"))
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**SpliceCheck**", width="content")
        st.page_link(HOME, label="Check a photo")
        for page in sorted((ROOT / "pages").glob("*.py")):
            st.page_link(f"pages/{page.name}")
        take_photos_anywhere()
