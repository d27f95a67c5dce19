"""Working through a Triage list from Home: a key for each decision, and for each step."""

from collections.abc import Callable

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
            added.outcome, added.is_done = outcome or added.outcome, True
            step(1)

        # The keys hold the photo's, so that a second press cannot decide on the next one unseen.
        def offer(name: str, shortcut: str, action: Callable[..., None], *args: object) -> None:
            label, key = say(f"queue-{name}"), f"queue_{name}_{opened.key}"
            st.button(label, key, on_click=action, args=args, shortcut=shortcut, type="tertiary")

        st.markdown(say("queue-place", at=at + 1, total=len(listing.queue)), width="content")
        offer("previous", "P", step, -1)
        offer("next", "N", step, 1)
        offer("done", "D", decide, None)
        for number, outcome in enumerate(OUTCOMES, start=1):
            offer(outcome, str(number), decide, outcome)
