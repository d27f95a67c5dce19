"""Which language a visitor reads: the one that they chose, or else their browser's."""

from collections.abc import Mapping

import streamlit as st
from babel import negotiate_locale

from splicecore.messages.language import LANGUAGES, follow
from ui.host.visitors import in_page_script

PARAMETER = "language"
"""Of the address that the menu links to."""
COOKIE = "splicecheck-language"


def follow_visitors() -> None:
    """From now on, each page's script, fragment and callback speaks its own visitor's language."""
    follow(_of_visitor)


def chosen() -> str | None:
    if "chosen_language" not in st.session_state:
        stated = st.query_params.get(PARAMETER), st.context.cookies.get(COOKIE)
        st.session_state["chosen_language"] = next((c for c in stated if c in LANGUAGES), None)
    language: str | None = st.session_state["chosen_language"]
    return language


def of_browser(headers: Mapping[str, str]) -> str | None:
    accepted = headers.get("Accept-Language", "").split(",")
    preferred = [each.partition(";")[0].strip() for each in accepted]
    language = negotiate_locale(preferred, list(LANGUAGES), sep="-", aliases={})
    return language and language.lower()


def _of_visitor(default: str | None) -> str | None:
    if not in_page_script():
        return default
    if "language" not in st.session_state:
        st.session_state["language"] = chosen() or default or of_browser(st.context.headers)
    language: str | None = st.session_state["language"]
    return language
