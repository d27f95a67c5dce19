"""Home's section that helps with a reverse image search. The app itself sends nothing."""

import numpy as np
import streamlit as st

from splicecore.base.geometry import Box
from splicecore.cases.case import Case
from splicecore.layout import boxes
from splicecore.messages import say
from splicecore.rendering.layout_wording import panel_name
from splicecore.rendering.marks import marks_of
from ui import layers
from ui.session.held_photo import NamedBytes
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to
from ui.widgets.components import mount
from ui.widgets.menu import TWO_COPIES
from ui.widgets.uploader import inbox

SITES = {
    "Google": "https://images.google.com/",
    "Bing": "https://www.bing.com/images",
    "TinEye": "https://tineye.com/",
    "Yandex": "https://yandex.com/images/",
}

_SIDE = 1200


@st.fragment
def offer_search(opened: OpenPhoto, case: Case) -> None:
    st.markdown(say("home-search"))
    picture, controls = st.columns(2, gap="medium")
    with controls:
        box = _choose_part(opened, case)
        is_mirrored = st.checkbox(say("home-search-mirrored"), key=f"search_mirrored_{opened.key}")
        links = " · ".join(f"[{name}]({address})" for name, address in SITES.items())
        st.markdown(say("home-search-sites", links=links))
        st.caption(say("home-search-privacy"))
        _take_found_copy(opened)
    with picture:
        key = "search", box, is_mirrored
        uri = results_of(opened).get(
            key, say("home-search-cutting"), _cut, opened, box, is_mirrored
        )
        data = {"picture": uri, "name": f"{opened.stem}-search.jpg"}
        data |= {"copied": say("home-search-copied"), "refused": say("home-search-refused")}
        mount("clipboard", "search_picture", data)


def _take_found_copy(opened: OpenPhoto) -> None:
    pairing = pairing_of(opened)

    def receive(files: list[NamedBytes]) -> None:
        pairing.arrival = files[0]

    inbox(say("home-search-found"), "found_copy", receive)
    if pairing.arrival:
        st.switch_page(TWO_COPIES)


def _choose_part(opened: OpenPhoto, case: Case) -> Box:
    panels = case.finding.panels if case.finding.is_cropped else ()
    regions = next((marks.regions[: layers.MAX_NUMBERS] for marks in marks_of(case)), ())
    parts: dict[str, tuple[object, Box | None]] = {
        **{f"panel_{at}": (panel_name(at), panel) for at, panel in enumerate(panels)},
        "whole": (say("home-search-whole"), opened.area),
        **{f"region_{r.number}": (say("marks-region", number=r.number), r.box) for r in regions},
        **({"box": (say("home-search-box"), box)} if (box := additions_to(opened).box) else {}),
        "own": (say("home-search-own"), None),
    }
    choice = st.selectbox(
        say("home-search-with"),
        parts,
        format_func=lambda part: str(parts[part][0]),
        key=f"search_part_{opened.key}",
    )
    return parts[choice][1] or _own_crop(opened)


def _own_crop(opened: OpenPhoto) -> Box:
    (left, right), (top, bottom) = (
        st.slider(say(f"home-search-{way}"), 0, size, (0, size), key=f"search_{way}_{opened.key}")
        for way, size in (("across", opened.width), ("down", opened.height))
    )
    left, top = min(left, opened.width - 1), min(top, opened.height - 1)
    return boxes.between(left, top, max(right, left + 1), max(bottom, top + 1))


def _cut(opened: OpenPhoto, box: Box, is_mirrored: bool) -> str:
    part = layers.reduced_part(opened.photo, box, _SIDE)
    return layers.jpeg_uri(np.ascontiguousarray(part[:, ::-1] if is_mirrored else part))
