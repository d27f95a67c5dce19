"""A photo with its map and outlines, and the legend that goes under every map."""

import html
import math
from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.messages import percent, say
from splicecore.rendering import heatmaps, map_wording
from splicecore.rendering.layout_figure import Frame
from ui.layers import Number
from ui.widgets.components import mount

_GRADIENT = ", ".join(f"#{bytes(rgba).hex()}" for rgba in heatmaps.HEAT_COLOURS[::3].tolist())


def show_picture(
    key: str,
    description: str,
    area: Box,
    photo: str,
    *,
    heat: str | None = None,
    outline: str = "",
    numbers: Sequence[Number] = (),
    frames: Sequence[Frame] = (),
    point: tuple[float, float] | None = None,
    on_pick: Callable[[tuple[float, float]], None] | None = None,
) -> None:
    """Stacks the layers of ui/layers.py, which cover `area` of the photo.

    `frames` mark panels and overlays; what lies outside the panels is dimmed.
    With a `point`, a click or an arrow key calls `on_pick` with a new one.
    """
    data = picture_data(description, area, photo, heat, outline, numbers, frames)

    def pick() -> None:
        if on_pick and (picked := st.session_state[key].get("point")):
            on_pick((picked[0], picked[1]))

    mount("picture", key, data | {"point": point}, on_point_change=pick)


def picture_data(
    description: str,
    area: Box,
    photo: str,
    heat: str | None,
    outline: str,
    numbers: Sequence[Number],
    frames: Sequence[Frame],
) -> dict[str, Any]:
    """What the browser draws, in a still picture and in the viewer."""
    return {
        "description": description,
        "area": area,
        "photo": photo,
        "heat": heat,
        "opacity": heatmaps.OPACITY,
        "outline": outline,
        "numbers": numbers,
        "frames": frames,
    }


def show_legend(score_map: ScoreMap, threshold: float | None = None, hatched: str = "") -> None:
    """The fixed colour scale with a tick at the threshold. `hatched` labels the hatching."""
    scale = score_map.scale
    threshold = scale.threshold if threshold is None else threshold
    tick = min(max((threshold - scale.low) / (scale.high - scale.low), 0), 1)
    title = html.escape(say("widgets-legend-threshold"))
    mark = f'<i title="{title}" style="left: {tick:.1%}"></i>' if threshold < math.inf else ""
    hatched = hatched or say("widgets-legend-hatched", share=percent(score_map.unassessed_share))
    low, high = map_wording.scale_ends(score_map.method)
    st.html(
        f"""<div class="legend">
          <div class="scale">
            <div class="colours" style="background-image: linear-gradient(to right, {_GRADIENT})">
              {mark}
            </div>
            <span>{low}</span><span>{high}</span>
          </div>
          <div><b></b>{hatched}</div>
        </div>"""
    )
