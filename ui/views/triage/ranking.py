"""The list so far: its tally, its table, and opening one of its files."""

from collections import Counter
from dataclasses import replace
from typing import Any, get_args

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.batch.sheet import ORDERS, Line, csv_table
from splicecore.batch.triage import Entry
from splicecore.cases.answers import Answer
from splicecore.messages import say
from splicecore.sources.names import part_name
from ui.session import work
from ui.session.listing import Listing
from ui.session.second_copy import pairing_of
from ui.session.state import all_additions
from ui.views.triage import table
from ui.views.triage.listing import clear
from ui.widgets.components import mount
from ui.widgets.menu import HOME, TWO_COPIES

_TABLE, _CHOICE = "triage_table", "triage_choice"
_ANSWERS = *get_args(Answer), "unchecked"


def show_ranking(listing: Listing) -> None:
    """A click on a row opens that photo on Home."""
    with st.container():
        _open_choice(listing)
    every = listing.lines()
    lines = list(filter(listing.selection.shows, every))
    _offer_filter(listing, every)
    with st.container():
        if differing := sum(line.differs for line in every):
            st.markdown(say("triage-tally-differing", count=differing))
        if any(line.row.answer is None for line in every):
            st.warning(say("triage-some-unchecked"))
        if listing.files.unlisted:
            st.error(say("triage-unlisted", count=listing.files.unlisted))
    _show_toolbar(listing, every, lines)
    if lines:
        _show_table(listing, lines)
    elif every:
        st.info(say("triage-none-shown"))
    st.caption(" ".join(map(str, [say("triage-caveat"), *listing.files.blind_spots])))


def _show_table(listing: Listing, lines: list[Line]) -> None:
    by_key = {line.entry.key: line for line in lines}

    def choose() -> None:
        chosen = st.session_state[_TABLE].chosen
        if line := chosen and by_key.get(chosen["key"]):
            listing.queue = [each.entry for each in lines if each.entry.thumbnail]
            st.session_state[_CHOICE] = line.entry, line.best if chosen["compare"] else None

    def tick() -> None:
        for key, is_done in (st.session_state[_TABLE].ticks or {}).items():
            if (line := by_key.get(key)) and line.row.sha256:
                all_additions()[line.row.sha256].is_done = bool(is_done)

    data = table.table_data(listing, lines)
    mount(_TABLE, _TABLE, data, on_chosen_change=choose, on_ticks_change=tick)


def _bound(listing: Listing, name: str) -> dict[str, Any]:
    """Ties a widget to a field of the selection, which it would forget on another page."""
    key, value = f"triage_{name}", getattr(listing.selection, name)

    def keep() -> None:
        chosen = st.session_state[key]
        listing.selection = replace(listing.selection, **{name: type(value)(chosen)})

    st.session_state[key] = list(value) if isinstance(value, tuple) else value
    return {"key": key, "on_change": keep}


def _offer_filter(listing: Listing, every: list[Line]) -> None:
    counts = Counter(line.answer for line in every)
    answers = [
        answer for answer in _ANSWERS if counts[answer] or answer in listing.selection.answers
    ]
    tally = (
        say("triage-tally", answer=table.answer_label(each), count=counts[each]) for each in answers
    )
    st.markdown(" · ".join(tally))
    st.pills(
        say("triage-filter"),
        answers,
        selection_mode="multi",
        format_func=table.answer_label,
        label_visibility="collapsed",
        **_bound(listing, "answers"),
    )


def _show_toolbar(listing: Listing, every: list[Line], lines: list[Line]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.selectbox(
            say("triage-order"),
            ORDERS,
            format_func=lambda order: say(f"triage-order-{order}"),
            label_visibility="collapsed",
            filter_mode=None,
            width=220,
            **_bound(listing, "order"),
        )
        st.toggle(say("triage-hide-done"), **_bound(listing, "hides_done"))
        st.download_button(
            say("triage-download", is_filtered=len(lines) < len(every), count=len(every)),
            csv_table(every, listing.files),
            "splicecheck-triage.csv",
            "text/csv",
            on_click="ignore",
            disabled=not every,
        )
        st.button(say("triage-clear"), on_click=clear)


def _open_choice(listing: Listing) -> None:
    """Opens the chosen file on Home, or with another copy on the page that compares them."""
    choice: tuple[Entry, Entry | None] | None = st.session_state.pop(_CHOICE, None)
    if choice is None:
        return
    entry, other = choice
    try:
        opened = listing.open(entry)
        if other:
            part = work.run(say("triage-reading"), other.picture)
            pairing_of(opened).open(part_name(other.name, part.label), part.data, time=part.time)
    except PhotoError as error:
        st.error(str(error))
    else:
        st.switch_page(TWO_COPIES if other else HOME)
