"""What happens before a page draws anything: above all, the tab gets its work back."""

import streamlit as st

from splicecore.messages import say
from ui.host import departures
from ui.host.gate import stop_if_unguarded
from ui.host.patches import adjust_streamlit
from ui.host.visitors import visitor_id
from ui.session import claims
from ui.session.desks import DESKS, KEPT_MINUTES
from ui.session.open_photo import current_photo
from ui.session.seating import Seat, current_seat, return_to
from ui.widgets.components import mount

# All tabs of a browser share a cookie, so it cannot hold the secret. It only says that one of them
# has had work, which spares every other browser the wait for its claim.
HINT_COOKIE = "splicecheck_has_work"


def begin_visit() -> None:
    adjust_streamlit()
    stop_if_unguarded()
    departures.watch(visitor_id(), DESKS)
    seat = current_seat()
    _hear_claim(seat)
    DESKS.reweigh(seat.desk)
    with st.container():  # always there, so that what follows keeps its place
        _show_notices(seat)


def _hear_claim(seat: Seat) -> None:
    """A tab that may be coming back is shown nothing until it has said so."""
    is_asking = seat.heard is None and st.context.cookies.get(HINT_COOKIE) == "1"
    opened = current_photo()
    memo = claims.memo(opened.sha256 if opened else None)
    data = {"memo": memo, "heard": seat.heard, "asking": is_asking, "cookie": HINT_COOKIE}
    message = mount("visit", "unseen_visit", data, on_claim_change=lambda: None).claim
    if message and (claim := claims.read_claim(message)).id != seat.heard:
        claims.answer(claim)
        st.rerun()
    if is_asking:
        st.stop()


def _show_notices(seat: Seat) -> None:
    if any(seat.desk.work.values()):
        seat.elsewhere, seat.is_expired = None, False
    if seat.elsewhere:
        st.info(say("app-elsewhere"))
        st.button(say("app-move-here"), on_click=_move_here, args=(seat, seat.elsewhere))
    if seat.is_expired:
        st.warning(say("app-expired", minutes=KEPT_MINUTES))


def _move_here(seat: Seat, secret: str) -> None:
    seat.elsewhere = None
    seat.is_expired = not return_to(secret, even_if_in_use=True)
