"""Which desk the running script works at."""

from dataclasses import dataclass
from typing import cast

import streamlit as st

from ui.host import departures
from ui.host.visitors import visitor_id
from ui.session.desks import DESKS, Desk


@dataclass(eq=False)
class Seat:
    desk: Desk
    elsewhere: str | None = None
    """The secret of a desk that this tab has a right to, and that another tab is using."""
    is_expired: bool = False
    """Whether the tab came back for work that is gone."""
    heard: str | None = None
    """The id of the tab's last claim."""


def current_seat() -> Seat:
    """A visitor who is new, or whose desk another tab has taken, gets an empty one."""
    visitor = visitor_id()
    if "seat" not in st.session_state:
        st.session_state["seat"] = Seat(DESKS.open(visitor))
    seat = cast(Seat, st.session_state["seat"])
    if seat.desk.visitor != visitor:
        seat.elsewhere, seat.desk = seat.desk.secret, DESKS.open(visitor)
    return seat


def return_to(secret: str, even_if_in_use: bool) -> bool:
    """Sit down at this desk, or note that another tab has it. False if there is no such desk."""
    seat, visitor, wanted = current_seat(), visitor_id(), DESKS.find(secret)
    if wanted is None or wanted is seat.desk:
        return wanted is not None
    seat.elsewhere, other = None, wanted.visitor
    if other and departures.is_connected(other) and not even_if_in_use:
        seat.elsewhere = secret if wanted.has_work else None
        return True
    if desk := DESKS.take(secret, visitor):
        seat.desk = desk
        if other:
            departures.unseat(other)
    return desk is not None
