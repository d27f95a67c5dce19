"""The menu on top of every page: the jobs, the papers' methods, and short help."""

import streamlit as st

from splicecore.messages import current_language, say
from splicecore.messages.language import LANGUAGES
from ui.host.language import PARAMETER
from ui.host.visitors import current_page
from ui.session.desks import KEPT_MINUTES
from ui.widgets.erasing import offer_erasing

HOME = "app.py"
TWO_COPIES = "pages/0_Two_copies.py"
COMPARE = "pages/1_Compare.py"
BOX = "pages/2_Box.py"
TRIAGE = "pages/4_Triage.py"

JOBS = {
    HOME: "app-page-home",
    TWO_COPIES: "app-page-two-copies",
    TRIAGE: "app-page-triage",
    "pages/5_Workshop.py": "app-page-workshop",
}
METHODS = {
    COMPARE: "app-page-compare",
    BOX: "app-page-box",
    "pages/3_Classifier.py": "app-page-classifier",
}
"""Each page, and the key of its name."""


def show_menu() -> None:
    """A wide screen shows the jobs in a row. A narrow one has all pages behind one button.

    The keys hold the page, so that a list which led to another page closes there.
    """
    page, methods = current_page(), say("app-methods")
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**SpliceCheck**", width="content")
        with st.container(key="wide_menu", horizontal=True, vertical_alignment="center", gap=None):
            _show_links(JOBS)
            label = f"**{methods}**" if page in METHODS else methods
            with st.popover(label, type="tertiary", key=f"methods_{page}"):
                _show_methods()
        with st.popover(say("app-menu"), type="tertiary", key=f"narrow_menu_{page}"):
            _show_links(JOBS)
            st.markdown(f"**{methods}**")
            _show_methods()
        _offer_languages()
        with (
            st.popover(say("app-help"), type="tertiary"),
            st.container(key="help", width=420, gap="xsmall"),
        ):
            st.markdown(say("app-help-text"))
            st.markdown(say("app-privacy", minutes=KEPT_MINUTES))
            offer_erasing()


def _offer_languages() -> None:
    """A link loads the page anew, so that all of it changes. The visitor's work outlasts that."""
    with st.popover(LANGUAGES.get(current_language(), "🌐"), type="tertiary", key="languages"):
        links = (
            f'<a href="?{PARAMETER}={code}" target="_self" lang="{code}">{name}</a>'
            for code, name in LANGUAGES.items()
        )
        st.html(
            f'<nav class="languages" aria-label="{say("app-languages")}">{"".join(links)}</nav>'
        )


def _show_methods() -> None:
    _show_links(METHODS)
    st.caption(say("app-methods-about"), width=280)


def _show_links(pages: dict[str, str]) -> None:
    for page, name in pages.items():
        st.page_link(page, label=say(name))
