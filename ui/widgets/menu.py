"""The menu on top of every page: the jobs, the papers' methods, and short help."""

import streamlit as st

from ui.session.desks import KEPT_MINUTES
from ui.widgets.erasing import offer_erasing

HOME = "app.py"
TWO_COPIES = "pages/0_Two_copies.py"
COMPARE = "pages/1_Compare.py"
BOX = "pages/2_Box.py"
TRIAGE = "pages/4_Triage.py"

JOBS = {
    HOME: "Check a photo",
    TWO_COPIES: "Compare two copies",
    TRIAGE: "Triage many photos",
    "pages/5_Workshop.py": "Practise",
}
METHODS = {
    COMPARE: "Compare two models",
    BOX: "Test an area with a box",
    "pages/3_Classifier.py": "Classify the whole photo",
}
PRIVACY = (
    "Your photo stays in the memory of the computer that runs SpliceCheck, until you close it or "
    f"for about {KEPT_MINUTES} minutes after you leave. It is never saved or sent anywhere else."
)

_ABOUT_METHODS = (
    "These show how published methods see your photo. The main check, on “Check a photo”, has "
    "the answer."
)
_HELP = """
**Which copy?** The largest, least edited one that you can get. Save the picture as a file: a
screenshot or a chat app wipes out evidence.

**A region is marked.** That is a lead to follow up. Look closely, and ask for the original.

**Nothing is found.** That clears nothing. Go on checking the source, the date and the place.

**You have an earlier copy.** “Compare two copies” shows what changed. It is the surest test.

**Looking closely.** Pinch the picture, or click it and use the wheel. By keyboard, + and − zoom,
the arrows move, and 0 shows it all.
"""


def show_menu(page_title: str) -> None:
    """A wide screen shows the jobs in a row. A narrow one has all pages behind one button.

    The keys hold the title, so that a list which led to another page closes there.
    """
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**SpliceCheck**", width="content")
        with st.container(key="wide_menu", horizontal=True, vertical_alignment="center", gap=None):
            _show_links(JOBS)
            label = "**Methods**" if page_title in METHODS.values() else "Methods"
            with st.popover(label, type="tertiary", key=f"methods_{page_title}"):
                _show_methods()
        with st.popover("Menu", type="tertiary", key=f"narrow_menu_{page_title}"):
            _show_links(JOBS)
            st.markdown("**Methods**")
            _show_methods()
        with st.popover("Help", type="tertiary"), st.container(key="help", width=420, gap="xsmall"):
            st.markdown(f"{_HELP}\n{PRIVACY}")
            offer_erasing()


def _show_methods() -> None:
    _show_links(METHODS)
    st.caption(_ABOUT_METHODS, width=280)


def _show_links(pages: dict[str, str]) -> None:
    for page, label in pages.items():
        st.page_link(page, label=label)
