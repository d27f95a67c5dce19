"""Home's picture: the photo with its regions, or one of the maps behind them."""

from typing import Any

import streamlit as st

from splicecore.base.scoremap import ScoreMap
from splicecore.checking.finding import Finding
from splicecore.rendering import clone_wording, wording
from splicecore.rendering.layout_figure import frames_of
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.widgets.picture import show_legend
from ui.widgets.viewer import show_viewer


@st.fragment
def show_views(opened: OpenPhoto, finding: Finding) -> None:
    maps: dict[str, ScoreMap] = {"check": finding.map, **finding.cues} if finding.map else {}
    maps |= {"clones": finding.clone_map} if finding.clone_map else {}
    titles = {"photo": "Photo"} | {name: wording.MAP_TITLES[name] for name in maps}
    if opened.example and opened.example.spliced:
        titles["truth"] = "What was changed"
    picture = st.container(gap="xsmall")
    view = _choose_view(opened, titles) if len(titles) > 1 else "photo"
    shown = maps.get(view)
    with picture:
        show_viewer(
            "answer_picture",
            f"{titles[view]}. {wording.headline(finding)}",
            opened,
            heat=layers.heat_layer(shown) if shown else None,
            frames=frames_of(finding),
            regions=finding.regions[: layers.MAX_NUMBERS],
            **_marks(opened, finding, view),
        )
    if shown:
        show_legend(shown)
        st.caption(wording.CUE_MEANINGS[view] + ("" if finding.regions else f" {wording.CAVEAT}"))
    elif view == "truth":
        st.caption("The outline is the true edit, known because this example was made for the app.")
    elif finding.map:
        share = wording.percent(finding.map.unassessed_share)
        whole = "picture, counting all outside the frames" if finding.is_cropped else "photo"
        twins = clone_wording.LEGEND if finding.twins else ""
        left_out = f"Not assessed: {share} of the {whole}." if finding.map.unassessed_share else ""
        st.caption(f"{twins} {left_out}")


def _choose_view(opened: OpenPhoto, titles: dict[str, str]) -> str:
    return st.pills(
        "Show",
        titles,
        default="photo",
        required=True,
        format_func=titles.__getitem__,
        key=f"view_{opened.key}",
        label_visibility="collapsed",
    )


def _marks(opened: OpenPhoto, finding: Finding, view: str) -> dict[str, Any]:
    """The viewer's outlines, numbers and twins."""
    if view == "truth" and opened.example and (mask := opened.example.true_mask()) is not None:
        return {"outline": layers.outline(mask, mask.shape)}
    if finding.map is None or not finding.regions:
        return {}
    if view == "seams":  # An outline would cover the very edges that this map shows.
        return {"numbers": layers.numbers(finding.map, finding.regions)}
    pasted = tuple(region for region in finding.regions if region.kind == "pasted")
    return {
        "outline": layers.pasted_outline(finding),
        "numbers": layers.numbers(finding.map, pasted),
        "twins": layers.twins(finding.map, finding.twins),
    }
