"""What every page starts with: navigation, title and the current photo."""

from pathlib import Path

import streamlit as st

from splicecore.paths import ROOT
from ui import departures, work
from ui.chooser import offer_first_photo, show_photo_bar
from ui.privacy import tighten_streamlit
from ui.state import Upload, current_upload

HOME = "app.py"
COMPARE = "pages/1_Compare.py"
BOX = "pages/2_Box.py"


def page_header(title: str, lead: str = "") -> None:
    """The navigation, the title and a line on what the page is for."""
    tighten_streamlit()
    departures.watch(work.visitor_id())
    st.set_page_config(f"{title} · SpliceCheck", "🔍", layout="wide")
    st.html(Path(__file__).with_name("frame.css"))
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**SpliceCheck**", width="content")
        st.page_link(HOME, label="Check a photo")
        for page in sorted((ROOT / "pages").glob("*.py")):
            st.page_link(f"pages/{page.name}")
    st.title(title, anchor=False)
    if lead:
        st.markdown(lead)


def page_frame(title: str, lead: str = "") -> Upload:
    """The header and the current photo. With no photo, it offers one and ends the script."""
    page_header(title, lead)
    upload = current_upload()
    if upload is None:
        offer_first_photo()
        st.stop()
    show_photo_bar(upload)
    return upload
