"""What every page starts with: the menu, the title and the current photo."""

import streamlit as st

from splicecore.cases.additions import MAX_LETTERS
from splicecore.messages import current_language, say
from splicecore.messages.language import is_right_to_left
from ui.host import language
from ui.session.open_photo import OpenPhoto, current_photo
from ui.widgets import styles
from ui.widgets.chooser import (
    offer_examples,
    offer_first_photo,
    offer_undo,
    open_choice,
    show_photo_bar,
)
from ui.widgets.components import mount
from ui.widgets.menu import show_menu
from ui.widgets.notes import show_earlier_notes
from ui.widgets.strip import open_chosen_part, show_strip
from ui.widgets.uploader import MEGABYTES
from ui.widgets.visit import begin_visit


def page_header(title: str, purpose: str = "") -> None:
    """The menu, the title and a line on what the page is for."""
    _begin_page(title)
    _show_title(title, purpose)


def page_frame(title: str, purpose: str = "") -> OpenPhoto | None:
    """The header and the current photo. With no photo, it shows `purpose` and offers one.

    The page must then run to its end: after `st.stop`, Streamlit keeps the last run's callbacks
    and fragments, and in them the photo that was just closed.
    """
    _begin_page(title)
    top, messages = st.container(), st.container(key="photo_messages")
    # A new file is opened before anything is drawn, so that one run leads to its answer.
    with messages:
        open_choice()
        open_chosen_part()
        offer_undo()
        show_earlier_notes()
    opened = current_photo()
    if opened is None:
        with top:
            _show_title(title, purpose)
            offer_first_photo()
        offer_examples()
    else:
        with top:
            show_photo_bar(title, opened)
            show_strip(opened)
        for note in opened.notes if opened.time is None else ():  # A frame's are in its strip.
            messages.info(str(note))
    return opened


def _begin_page(title: str) -> None:
    st.set_page_config(say("app-tab-title", page=title), "🔍", layout="wide")
    begin_visit()
    styles.add_style(styles.SHARED)
    show_menu()
    data = {
        "language": current_language(),
        "direction": "rtl" if is_right_to_left() else "ltr",
        "cookie": language.chosen() and f"{language.COOKIE}={language.chosen()}",
        "sizeLimit": say("widgets-upload-limit", megabytes=MEGABYTES),
        "mostLetters": MAX_LETTERS,
        "tooLong": say("widgets-text-too-long", most=MAX_LETTERS),
    }
    mount("frame", "unseen_frame", data)


def _show_title(title: str, purpose: str) -> None:
    st.title(title, anchor=False)
    if purpose:
        st.markdown(purpose)
