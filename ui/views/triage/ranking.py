"""The list so far: its tally, its table, and opening one of its files."""

from collections import Counter

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.batch.rows import Row, csv_table
from splicecore.batch.triage import Entry
from splicecore.messages import say
from splicecore.rendering import wording
from ui.session import work
from ui.session.open_photo import open_photo
from ui.session.second_copy import pairing_of
from ui.views.triage import table
from ui.views.triage.listing import Listing, clear
from ui.widgets.components import mount
from ui.widgets.menu import HOME, TWO_COPIES

_TABLE, _ORDER, _CHOICE = "triage_table", "triage_order", "triage_choice"


def show_ranking(listing: Listing) -> None:
    """A click on a row opens that photo on Home."""
    with st.container():
        _open_choice(listing)
    ranked, copies = listing.files.ranked(), table.find_copies(listing.files)
    rows = [row for _, row in ranked]
    st.markdown(_tally(rows, sum(copy.differs for copy in copies.values())))
    with st.container():
        _warn_of_unchecked(rows, listing.files.unlisted)
    _show_toolbar(listing, rows)
    if not ranked:
        return

    def choose() -> None:
        chosen = st.session_state[_TABLE].chosen
        for entry, _ in ranked:
            if chosen and entry.key == chosen["key"]:
                st.session_state[_CHOICE] = entry, copies[entry].best if chosen["compare"] else None

    mount(_TABLE, _TABLE, table.table_data(listing, ranked, copies), on_chosen_change=choose)
    st.caption(f"{wording.BLIND_SPOTS} {say('origin-unlabelled-files')}")


def _show_toolbar(listing: Listing, rows: list[Row]) -> None:
    def sort() -> None:
        listing.order = st.session_state[_ORDER]

    st.session_state[_ORDER] = listing.order  # the widget forgets it on another page
    with st.container(horizontal=True, vertical_alignment="center"):
        st.selectbox(
            "Order of the list",
            table.ORDERS,
            format_func=lambda order: table.ORDERS[order].label,
            key=_ORDER,
            on_change=sort,
            label_visibility="collapsed",
            filter_mode=None,
            width=200,
        )
        st.download_button(
            "Download the table (CSV)",
            csv_table(rows),
            "splicecheck-triage.csv",
            "text/csv",
            type="primary",
            on_click="ignore",
            disabled=not rows,
        )
        st.button("Clear the list", on_click=clear)
    st.caption(
        "A finding is a lead, not proof, and no answer clears a photo. "
        "Open one to see where, and what the answer is worth."
    )


def _warn_of_unchecked(rows: list[Row], unlisted: int) -> None:
    if any(row.verdict is None for row in rows):
        st.warning("Not every file could be checked. Each of those has a row that says why.")
    if unlisted:
        st.error(f"Further files that were not added, and have no row: {unlisted}")


def _open_choice(listing: Listing) -> None:
    """Opens the chosen file on Home, or with another copy on the page that compares them."""
    choice: tuple[Entry, Entry | None] | None = st.session_state.pop(_CHOICE, None)
    if choice is None:
        return
    entry, other = choice
    try:
        data = work.run("Reading the file", entry.read)
        opened = open_photo(entry.name, data, is_from_list=True)
        listing.opened[entry], listing.place = opened.sha256, entry
        if other:
            pairing_of(opened).open(other.name, work.run("Reading the other copy", other.read))
    except PhotoError as error:
        st.error(str(error))
    else:
        st.switch_page(TWO_COPIES if other else HOME)


def _tally(rows: list[Row], differing: int) -> str:
    rows = sorted(rows, key=lambda row: row.rank[1:])
    declared, verdicts = (
        " · ".join(f"{label}: **{count}**" for label, count in Counter(labels).items())
        for labels in (
            filter(None, map(table.declared_label, rows)),
            map(table.verdict_label, rows),
        )
    )
    lines = [declared, verdicts] if declared else [verdicts]
    if differing:
        lines.append(f"Copies that differ from the best copy of their picture: **{differing}**")
    return "  \n".join(lines)
