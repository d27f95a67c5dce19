"""The running script's way to the visitor's desk."""

from typing import TypeVar, cast

import streamlit as st

from splicecore.cases.additions import Additions, Store
from ui.session.held_photo import HeldPhoto
from ui.session.page_work import PageWork
from ui.session.seating import current_seat

Work = TypeVar("Work", bound=PageWork)


def all_additions() -> Store:
    return current_seat().desk.additions


def additions_to(photo: HeldPhoto) -> Additions:
    return all_additions()[photo.sha256]


def kept(kind: type[Work], opened: HeldPhoto | None = None) -> Work:
    """The visitor's work of this kind, made the first time. With a photo, it goes with that."""
    work, place = current_seat().desk.work, (kind, opened.key if opened else None)
    if place not in work:
        work[place] = kind()
    return cast(Work, work[place])


def forget(kind: type[PageWork], opened: HeldPhoto | None = None) -> None:
    current_seat().desk.work.pop((kind, opened.key if opened else None), None)


def work_on(opened: HeldPhoto) -> list[PageWork]:
    return [work for (_, key), work in current_seat().desk.work.items() if key == opened.key]


def erase_everything() -> None:
    """All of this tab's work, and whatever its widgets remember of it."""
    seat = current_seat()
    seat.desk.erase()
    for key, value in st.session_state.to_dict().items():
        if value is not seat:
            del st.session_state[key]
