"""The detectors' maps of a photo, beside the truth about it."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

import splicecore
from splicecore.base.arrays import BoolArray
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.cases.case import Case
from splicecore.imaging.photo import Photo
from splicecore.messages import Message, percent, say
from splicecore.rendering import map_wording, overlay, paper_wording, wording
from splicecore.splicebuster.paper_map import PaperMap
from splicecore.synthesis.workshop import Overlap, overlap
from ui import layers
from ui.widgets.picture import show_legend, show_picture

_PREVIEW_SIDE = 800


@dataclass(frozen=True)
class Panel:
    map: ScoreMap
    heat: str
    overlap: Overlap


@dataclass(frozen=True)
class Evidence:
    area: Box
    photo: str
    true_outline: str
    case: Case
    panels: dict[str, Panel | Message]
    """By method: its map, or why there is none."""


def gather(photo: Photo, truth: BoolArray) -> Evidence:
    def panel(score_map: ScoreMap) -> Panel:
        return Panel(score_map, layers.heat_layer(score_map), overlap(score_map, truth))

    case = splicecore.examine(photo)
    finding = case.finding
    panels: dict[str, Panel | Message] = {}
    if finding.map:
        panels["check"] = panel(finding.map)
    elif finding.obstacle:
        panels["check"] = finding.obstacle
    for method in ("gu", "gg"):
        try:
            panels[method] = panel(splicecore.localize(photo, method, finding=finding))
        except PhotoError as error:
            panels[method] = error.message
    return Evidence(
        Box(0, 0, photo.width, photo.height),
        preview_layer(photo),
        layers.outline(truth, truth.shape),
        case,
        panels,
    )


def preview_layer(photo: Photo) -> str:
    """Smaller than the other pages' preview, since this page shows several at once."""
    return layers.jpeg_uri(overlay.preview(photo, _PREVIEW_SIDE))


def show_verdict(evidence: Evidence) -> None:
    with st.container(key=f"verdict_{evidence.case.answer}"):
        st.subheader(say("workshop-says", answer=wording.label(evidence.case.answer)), anchor=False)
        st.markdown(" ".join(map(str, wording.findings(evidence.case))))


def show_truth(evidence: Evidence) -> None:
    pasted = evidence.true_outline
    st.markdown(f"**{say('workshop-truth')}**")
    show_picture(
        "truth", say("workshop-truth-picture"), evidence.area, evidence.photo, outline=pasted
    )
    st.caption(say("workshop-truth-pasted" if pasted else "workshop-truth-untouched"))


def show_maps(evidence: Evidence, columns: Sequence[DeltaGenerator]) -> None:
    for column, method in zip(columns, evidence.panels, strict=True):
        with column:
            _show_panel(evidence, method)
    st.caption(f"**{say('workshop-models')}** {say('paper-blind-caveat')}")


def _show_panel(evidence: Evidence, method: str) -> None:
    title = say("workshop-main-check") if method == "check" else map_wording.title(method)
    st.markdown(f"**{title}**")
    panel = evidence.panels[method]
    if isinstance(panel, Message):
        st.info(str(panel))
        return
    show_picture(
        f"map_{method}",
        say("workshop-map", title=title),
        evidence.area,
        evidence.photo,
        heat=panel.heat,
        outline=layers.map_outline(panel.map),
    )
    show_legend(panel.map)
    remark = say("workshop-twins") if evidence.case.finding.twins else ""
    if isinstance(panel.map, PaperMap):
        remark = paper_wording.headline(panel.map)
    found, stray = percent(panel.overlap.found), percent(panel.overlap.stray)
    if not panel.overlap.found and not panel.overlap.stray:
        st.caption(remark or say("workshop-no-outline"))
    elif evidence.true_outline:
        st.caption(f"{say('workshop-overlap', found=found, stray=stray)} {remark}")
    else:
        st.caption(say("workshop-false-alarm", stray=stray))
