"""The pictures of the open video or document, to choose one from."""

from dataclasses import dataclass

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.messages import say
from splicecore.rendering.heatmaps import jpeg_uri
from splicecore.sources.source import Part, Source, clock
from ui.host.visitors import current_page
from ui.session.listing import Listings
from ui.session.open_photo import Holder, OpenPhoto, current_photo, open_part
from ui.session.page_work import PageWork
from ui.session.second_copy import pairing_of
from ui.session.state import forget, kept
from ui.widgets.components import mount
from ui.widgets.menu import TRIAGE, TWO_COPIES

_KEY = "strip"


@dataclass
class _Wanted(PageWork):
    """What the visitor has chosen, until it is open."""

    part: Part | None = None


def open_chosen_part() -> None:
    """The second copy stays, so that one picture after another can be compared with it."""
    with st.container():  # Always there, so that what follows keeps its place.
        if (opened := current_photo()) and opened.holder and (part := kept(_Wanted, opened).part):
            try:
                chosen = open_part(opened.holder, part)
            except PhotoError as error:
                st.error(f"{part.label}: {error}")
            else:
                earlier, pairing = pairing_of(opened), pairing_of(chosen)
                if not (pairing.other or earlier.is_thumbnail):
                    pairing.other = earlier.other
            forget(_Wanted, opened)


def show_strip(opened: OpenPhoto) -> None:
    if opened.holder is None:
        return
    source = opened.holder.source

    def choose() -> None:
        if chosen := st.session_state[_KEY].chosen:
            kept(_Wanted, opened).part = _part(source, chosen)

    with st.container(key="parts", gap="xsmall"):
        mount(_KEY, _KEY, _data(source, opened), on_chosen_change=choose)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.caption(_caption(source, opened))
            if len(source.parts) > 1 and st.button(say("sources-check-all")):
                _check_all(opened.holder)


def _part(source: Source, chosen: dict[str, float]) -> Part | None:
    if "time" in chosen and source.kind == "video":
        return source.frame(float(chosen["time"]), int(chosen.get("step", 0)))
    return dict(enumerate(source.parts)).get(int(chosen.get("number", -1)))


def _data(source: Source, opened: OpenPhoto) -> dict[str, object]:
    parts = [
        {
            "picture": jpeg_uri(part.thumbnail) if part.thumbnail else "",
            "label": str(part.label),
            "caption": str(part.label) if part.time is None else clock(part.time)[:-2],
            "isOpen": part is opened.part,
        }
        for part in source.parts
    ]
    previews = [(time, jpeg_uri(picture)) for time, picture in source.previews]
    video = {"time": opened.time, "end": source.times[-1]} if source.times else None
    return {"parts": parts, "video": video, "previews": previews}


def _caption(source: Source, opened: OpenPhoto) -> str:
    kind = "shots" if source.kind == "video" else "photos"
    lines: list[object] = [say(f"sources-about-{kind}", count=len(source.parts)), *source.notes]
    if source.kind == "video":
        lines += [say("sources-other-moment")] if current_page() == TWO_COPIES else opened.notes
    return " ".join(map(str, lines))


def _check_all(holder: Holder) -> None:
    kept(Listings).current.files.add_source(*holder)
    st.switch_page(TRIAGE)
