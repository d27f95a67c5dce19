"""Working through a Triage list from Home: a key for each decision, and for each step."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.cases.additions import OUTCOMES, Outcome
from splicecore.messages import say
from ui.session.listing import Listings
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to, kept
from ui.widgets.menu import TRIAGE


def open_wanted() -> None:
    """Call it before the page's frame, so that one run leads to the next photo's answer."""
    lists = kept(Listings)
    with st.container(key="unseen_step"):
        if entry := lists.wanted:
            try:
                lists.current.open(entry)
            except PhotoError as error:
                st.toast(str(error))
            lists.wanted = None


def offer_steps(opened: OpenPhoto) -> None:
    listing = kept(Listings).current
    with st.container(key="queue", horizontal=True, vertical_alignment="center", gap="xsmall"):
        if not (opened.is_from_list and listing.place and listing.place in listing.queue):
            return
        at, added = listing.queue.index(listing.place), additions_to(opened)
        if st.session_state.pop("queue_ended", False):
            st.switch_page(TRIAGE)

        def step(by: int) -> None:
            if 0 <= at + by < len(listing.queue):
                kept(Listings).wanted = listing.queue[at + by]
            else:
                st.session_state["queue_ended"] = True

        def decide(outcome: Outcome | None) -> None:
            added.is_done = True
            if outcome and not added.signed:
                added.outcome = outcome
            step(1)

        # The keys hold the photo's, so that a second press cannot decide on the next one unseen.
        def offer(name: str, shortcut: str, action: Callable[[], None], **look: Any) -> None:
            key = f"queue_{name}_{opened.key}"
            st.button(say(f"queue-{name}"), key, on_click=action, shortcut=shortcut, **look)

        st.markdown(say("queue-place", at=at + 1, total=len(listing.queue)), width="stretch")
        offer("previous", "P", partial(step, -1))
        offer("next", "N", partial(step, 1))
        offer("done", "D", partial(decide, None), type=_look(added.is_done))
        for number, outcome in enumerate(OUTCOMES, start=1):
            look = {"type": _look(outcome == added.outcome), "disabled": bool(added.signed)}
            offer(outcome, str(number), partial(decide, outcome), **look)
        if added.signed:
            st.caption(say("queue-signed"))


def _look(is_chosen: bool) -> str:
    return "primary" if is_chosen else "secondary"
