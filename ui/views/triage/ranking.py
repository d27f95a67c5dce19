"""The list so far: its tally, its table, and opening one of its files."""

from collections import Counter

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.batch.sheet import ORDERS, Line, csv_table, lines_of
from splicecore.batch.triage import Entry
from splicecore.messages import say
from ui.session import work
from ui.session.open_photo import open_photo
from ui.session.second_copy import pairing_of
from ui.session.state import all_additions
from ui.views.triage import table
from ui.views.triage.listing import Listing, clear
from ui.widgets.components import mount
from ui.widgets.menu import HOME, TWO_COPIES

_TABLE, _ORDER, _CHOICE = "triage_table", "triage_order", "triage_choice"


def show_ranking(listing: Listing) -> None:
    """A click on a row opens that photo on Home."""
    with st.container():
        _open_choice(listing)
    lines = lines_of(listing.files, listing.order, all_additions())
    st.markdown(_tally(lines))
    with st.container():
        if any(line.row.answer is None for line in lines):
            st.warning(say("triage-some-unchecked"))
        if listing.files.unlisted:
            st.error(say("triage-unlisted", count=listing.files.unlisted))
    _show_toolbar(listing, lines)
    if not lines:
        return

    def choose() -> None:
        chosen = st.session_state[_TABLE].chosen
        for line in lines:
            if chosen and line.entry.key == chosen["key"]:
                st.session_state[_CHOICE] = line.entry, line.best if chosen["compare"] else None

    mount(_TABLE, _TABLE, table.table_data(listing, lines), on_chosen_change=choose)
    st.caption(" ".join(map(str, [say("answer-limits"), *listing.files.blind_spots])))


def _show_toolbar(listing: Listing, lines: list[Line]) -> None:
    def sort() -> None:
        listing.order = st.session_state[_ORDER]

    st.session_state[_ORDER] = listing.order  # the widget forgets it on another page
    with st.container(horizontal=True, vertical_alignment="center"):
        st.selectbox(
            say("triage-order"),
            ORDERS,
            format_func=lambda order: say(f"triage-order-{order}"),
            key=_ORDER,
            on_change=sort,
            label_visibility="collapsed",
            filter_mode=None,
            width=200,
        )
        st.download_button(
            say("triage-download"),
            csv_table(lines, listing.files),
            "splicecheck-triage.csv",
            "text/csv",
            type="primary",
            on_click="ignore",
            disabled=not lines,
        )
        st.button(say("triage-clear"), on_click=clear)
    st.caption(say("triage-caveat"))


def _open_choice(listing: Listing) -> None:
    """Opens the chosen file on Home, or with another copy on the page that compares them."""
    choice: tuple[Entry, Entry | None] | None = st.session_state.pop(_CHOICE, None)
    if choice is None:
        return
    entry, other = choice
    try:
        data = work.run(say("triage-reading"), entry.read)
        opened = open_photo(entry.name, data, is_from_list=True)
        listing.opened[entry], listing.place = opened.sha256, entry
        if other:
            pairing_of(opened).open(other.name, work.run(say("triage-reading"), other.read))
    except PhotoError as error:
        st.error(str(error))
    else:
        st.switch_page(TWO_COPIES if other else HOME)


def _tally(lines: list[Line]) -> str:
    rows = sorted((line.row for line in lines), key=lambda row: row.rank)
    counts = Counter(map(table.answer_label, rows)).items()
    tally = " · ".join(say("triage-tally", answer=label, count=count) for label, count in counts)
    if differing := sum(line.differs for line in lines):
        return f"{tally}  \n{say('triage-tally-differing', count=differing)}"
    return tally
