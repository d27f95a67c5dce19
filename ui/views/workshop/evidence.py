"""The detectors' maps of a photo, beside the truth about it."""

from dataclasses import dataclass

import streamlit as st

import splicecore
from splicecore.base.arrays import BoolArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.imaging.photo import Photo
from splicecore.rendering import overlay, paper_wording, wording
from splicecore.synthesis.workshop import Overlap, overlap
from ui import layers
from ui.widgets.picture import show_legend, show_picture

_PREVIEW_SIDE = 800
_TITLES = wording.MAP_TITLES | {"check": "The main check"}
_TWINS = "It outlines a copy and its source alike."


@dataclass(frozen=True)
class Panel:
    map: ScoreMap
    heat: str
    overlap: Overlap
    remark: str
    """Why it outlines what it does."""


@dataclass(frozen=True)
class Evidence:
    area: Box
    photo: str
    true_outline: str
    answer: wording.Answer
    headline: str
    panels: dict[str, Panel | str]
    """By method: its map, or why there is none."""


def gather(photo: Photo, truth: BoolArray) -> Evidence:
    def panel(score_map: ScoreMap, remark: str) -> Panel:
        return Panel(score_map, layers.heat_layer(score_map), overlap(score_map, truth), remark)

    finding = splicecore.check(photo)
    panels: dict[str, Panel | str] = {"check": finding.reason or ""}
    if finding.map:
        panels["check"] = panel(finding.map, _TWINS if finding.twins else "")
    for method in ("gu", "gg"):
        try:
            paper_map = splicecore.localize(photo, method, finding=finding)
            panels[method] = panel(paper_map, paper_wording.headline(paper_map))
        except PhotoError as error:
            panels[method] = str(error)
    return Evidence(
        Box(0, 0, photo.width, photo.height),
        preview_layer(photo),
        layers.outline(truth, truth.shape),
        wording.answer(finding),
        wording.headline(finding),
        panels,
    )


def preview_layer(photo: Photo) -> str:
    """Smaller than the other pages' preview, since this page shows several at once."""
    return layers.jpeg_uri(overlay.preview(photo, _PREVIEW_SIDE))


def show_verdict(evidence: Evidence) -> None:
    with st.container(key=f"verdict_{evidence.answer}"):
        st.subheader(f"The main check says: {evidence.headline}", anchor=False)


def show_maps(evidence: Evidence) -> None:
    truth, *others = st.columns(2) + st.columns(2)
    with truth:
        st.markdown("**The truth**")
        show_picture(
            "truth", "The true paste", evidence.area, evidence.photo, outline=evidence.true_outline
        )
        pasted = evidence.true_outline
        st.caption("The outline is what was pasted in." if pasted else "Nothing was pasted in.")
    for column, method in zip(others, evidence.panels, strict=True):
        with column:
            _show_panel(evidence, method)
    st.caption(f"**GU and GG.** {paper_wording.BLIND_CAVEAT}")


def _show_panel(evidence: Evidence, method: str) -> None:
    st.markdown(f"**{_TITLES[method]}**")
    panel = evidence.panels[method]
    if isinstance(panel, str):
        st.info(panel)
        return
    show_picture(
        f"map_{method}",
        f"Map: {_TITLES[method]}",
        evidence.area,
        evidence.photo,
        heat=panel.heat,
        outline=layers.map_outline(panel.map),
    )
    show_legend(panel.map)
    found, stray = wording.percent(panel.overlap.found), wording.percent(panel.overlap.stray)
    if not panel.overlap.found and not panel.overlap.stray:
        st.caption(panel.remark or "Nothing is outlined.")
    elif evidence.true_outline:
        st.caption(f"Outlined: {found} of the paste, and {stray} of the rest. {panel.remark}")
    else:
        st.caption(f"Outlined: {stray} of the photo. That is a false alarm.")
