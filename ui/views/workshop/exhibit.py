"""The detectors' maps of a photo, beside the truth about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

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
from splicecore.rendering import heatmaps, map_wording, paper_wording, wording
from splicecore.splicebuster.paper_map import PaperMap
from splicecore.synthesis.workshop import overlap
from ui import layers
from ui.widgets.picture import show_legend, show_picture

_PREVIEW_SIDE = 800


class Panel(NamedTuple):
    map: ScoreMap
    heat: str
    found: float
    stray: float
    """The part of the true paste that the map marks, and that of everything else."""


@dataclass(frozen=True)
class Exhibit:
    area: Box
    photo: str
    true_outline: str
    case: Case
    panels: dict[str, Panel | Message | None]
    """By method: its map, or why there is none."""

    def show_answer(self) -> None:
        with st.container(key=f"verdict_{self.case.answer}"):
            st.subheader(say("workshop-says", answer=wording.label(self.case.answer)), anchor=False)
            st.markdown(" ".join(map(str, wording.findings(self.case))))

    def show_truth(self) -> None:
        pasted = self.true_outline
        st.markdown(f"**{say('workshop-truth')}**")
        show_picture("truth", say("workshop-truth-picture"), self.area, self.photo, outline=pasted)
        st.caption(say("workshop-truth-pasted" if pasted else "workshop-truth-untouched"))

    def show_maps(self, columns: Sequence[DeltaGenerator]) -> None:
        for column, (method, panel) in zip(columns, self.panels.items(), strict=True):
            title = say("workshop-main-check") if method == "check" else map_wording.title(method)
            with column:
                st.markdown(f"**{title}**")
                if isinstance(panel, Panel):
                    self._show_panel(f"map_{method}", say("workshop-map", title=title), panel)
                else:
                    st.info(str(panel))
        st.caption(f"**{say('workshop-models')}** {say('paper-blind-caveat')}")

    def _show_panel(self, key: str, description: str, panel: Panel) -> None:
        outline = layers.map_outline(panel.map)
        show_picture(key, description, self.area, self.photo, heat=panel.heat, outline=outline)
        show_legend(panel.map)
        remark = say("workshop-twins") if self.case.finding.twins else ""
        if isinstance(panel.map, PaperMap):
            remark = paper_wording.headline(panel.map)
        found, stray = percent(panel.found), percent(panel.stray)
        if not panel.found and not panel.stray:
            st.caption(remark or say("workshop-no-outline"))
        elif self.true_outline:
            st.caption(f"{say('workshop-overlap', found=found, stray=stray)} {remark}")
        else:
            st.caption(say("workshop-false-alarm", stray=stray))


def exhibit_of(photo: Photo, truth: BoolArray) -> Exhibit:
    def panel(score_map: ScoreMap) -> Panel:
        return Panel(score_map, layers.heat_layer(score_map), *overlap(score_map, truth))

    case = splicecore.examine(photo)
    panels = {"check": panel(case.finding.map) if case.finding.map else case.finding.obstacle}
    for method in ("gu", "gg"):
        try:
            panels[method] = panel(splicecore.localize(photo, method, finding=case.finding))
        except PhotoError as error:
            panels[method] = error.message
    return Exhibit(*preview_of(photo), layers.outline(truth, truth.shape), case, panels)


def preview_of(photo: Photo) -> tuple[Box, str]:
    """Its area, and a layer smaller than on other pages, since this one shows several at once."""
    layer = layers.jpeg_uri(heatmaps.preview(photo, _PREVIEW_SIDE))
    return Box(0, 0, photo.width, photo.height), layer
