"""Home's picture: the photo with the regions of one piece of evidence, or a map behind them."""

from typing import Any, NamedTuple

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.cases.case import Case
from splicecore.layout import boxes
from splicecore.messages import say
from splicecore.rendering import conclusion, map_wording, wording
from splicecore.rendering.layout_figure import frames_of
from splicecore.rendering.marks import Marks, marks_of
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to
from ui.widgets.picture import show_legend
from ui.widgets.viewer import show_viewer


class _View(NamedTuple):
    title: str
    caption: str
    marks: Marks | None = None
    heat: ScoreMap | None = None


@st.fragment
def show_views(opened: OpenPhoto, case: Case) -> None:
    views = _views(case)
    if opened.example and opened.example.mask_path:
        views["truth"] = _View(say("home-view-truth"), say("home-truth"))
    picture = st.container(gap="xsmall")
    key = _choose_view(opened, views)
    view, added = views[key], additions_to(opened)
    marks, dismissed = conclusion.reviewed(view.marks, added)
    with picture:
        show_viewer(
            "answer_picture",
            f"{view.title}. {wording.label(case.answer)}.",
            opened,
            heat=layers.heat_layer(view.heat) if view.heat else None,
            frames=[*frames_of(case.finding), *dismissed, *conclusion.own_frames(added)],
            regions=marks.regions[: layers.MAX_NUMBERS] if marks else (),
            start=_start(case, view.marks),
            **_drawn(opened, key, marks),
        )
    if view.heat:
        show_legend(view.heat)
    st.caption(view.caption)


def _start(case: Case, marks: Marks | None) -> Box | None:
    """A screenshot opens on its photo."""
    if not case.finding.is_cropped:
        return None
    return boxes.around([*case.finding.panels, *(r.box for r in (marks.regions if marks else ()))])


def _views(case: Case) -> dict[str, _View]:
    finding, marked = case.finding, marks_of(case)
    lead = marked[0] if marked else None
    views = {"photo": _View(say("home-view-photo"), _legend(case, lead), lead)}
    for marks in marked[1:]:
        first = marks.evidence[0]
        views[f"marks_{first.kind}"] = _View(str(first.title), _legend(case, marks), marks)
    of_check = next((marks for marks in marked if marks.map is finding.map), None)
    caveat = "" if of_check else say("maps-caveat")
    for heat in filter(None, (finding.map, *finding.cues.values(), finding.clone_map)):
        caption = f"{map_wording.meaning(heat.method)} {caveat}"
        views[heat.method] = _View(map_wording.title(heat.method), caption, of_check, heat)
    return views


def _legend(case: Case, marks: Marks | None) -> str:
    finding = case.finding
    if marks and marks.map is not finding.map:
        return say("home-outlined", title=marks.evidence[0].title)
    return say("marks-twins-legend") if finding.twins else ""


def _choose_view(opened: OpenPhoto, views: dict[str, _View]) -> str:
    """The maps are for those who ask."""
    with st.container(horizontal=True, vertical_alignment="center"):
        has_maps = any(view.heat for view in views.values())
        with_maps = has_maps and st.toggle(say("home-maps"), key=f"maps_{opened.key}")
        offered = [key for key, view in views.items() if with_maps or not view.heat]
        if len(offered) == 1:
            return offered[0]
        return st.pills(
            say("home-show"),
            offered,
            default="check" if with_maps else "photo",
            required=True,
            format_func=lambda key: views[key].title,
            key=f"view_{with_maps}_{opened.key}",
            label_visibility="collapsed",
        )


def _drawn(opened: OpenPhoto, key: str, marks: Marks | None) -> dict[str, Any]:
    """The viewer's outlines, numbers and twins."""
    if key == "truth" and opened.example and (mask := opened.example.true_mask()) is not None:
        return {"outline": layers.outline(mask, mask.shape)}
    if marks is None:
        return {}
    return {
        "outline": layers.regions_outline(marks.map, marks.single),
        "numbers": layers.numbers(marks.map, marks.single),
        "twins": layers.twins(marks.map, marks.twins),
    }
