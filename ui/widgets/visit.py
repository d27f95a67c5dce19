"""What happens before a page draws anything: above all, the tab gets its work back."""

import streamlit as st

from splicecore.base.printable import printable
from ui.host import departures
from ui.host.patches import adjust_streamlit
from ui.host.visitors import visitor_id
from ui.host.warming import start_warming
from ui.session import claims
from ui.session.desks import DESKS, KEPT_MINUTES
from ui.session.seating import Seat, current_seat, return_to
from ui.session.state import forget
from ui.widgets.components import mount
from ui.widgets.notes import show_fields

# All tabs of a browser share a cookie, so it cannot hold the secret. It only says that one of them
# has had work, which spares every other browser the wait for its claim.
HINT_COOKIE = "splicecheck_has_work"


def begin_visit() -> None:
    adjust_streamlit()
    start_warming()
    departures.watch(visitor_id(), DESKS)
    seat = current_seat()
    _hear_claim(seat)
    DESKS.reweigh(seat.desk)
    with st.container():  # always there, so that what follows keeps its place
        _show_notices(seat)


def _hear_claim(seat: Seat) -> None:
    """A tab that may be coming back is shown nothing until it has said so."""
    is_asking = seat.heard is None and st.context.cookies.get(HINT_COOKIE) == "1"
    data = {"memo": claims.memo(), "heard": seat.heard, "asking": is_asking, "cookie": HINT_COOKIE}
    message = mount("visit", "unseen_visit", data, on_claim_change=lambda: None).claim
    if message and (claim := claims.read_claim(message)).id != seat.heard:
        claims.answer(claim)
        st.rerun()
    if is_asking:
        st.stop()


def _show_notices(seat: Seat) -> None:
    rescued = claims.rescued_notes()
    if seat.desk.has_work:
        seat.elsewhere, seat.is_expired = None, False
    if seat.elsewhere:
        st.info("Your work is open in another tab. Go on there, move it here, or start afresh.")
        st.button("Move it here", on_click=_move_here, args=(seat, seat.elsewhere))
    if seat.is_expired or rescued:
        st.warning(
            "Your earlier work has expired, so please open your files again. Work is kept for "
            f"{KEPT_MINUTES} minutes after you leave, unless SpliceCheck is restarted or runs out "
            "of room."
        )
    for notes in rescued:
        st.text(f"This tab still has your notes on {printable(notes.name)}, for you to copy.")
        show_fields(notes)
    if rescued:
        st.button("Discard these notes", on_click=forget, args=(claims.RESCUED,))


def _move_here(seat: Seat, secret: str) -> None:
    seat.elsewhere = None
    seat.is_expired = not return_to(secret, even_if_in_use=True)
