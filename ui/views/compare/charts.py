"""Zoomable maps side by side. Each figure is sent once, and changed in place from then on."""

from typing import Any

import streamlit as st

from splicecore.messages import say
from ui.layers import Number
from ui.session.open_photo import OpenPhoto
from ui.widgets.components import mount
from ui.widgets.styles import add_style

_MAX_HEIGHT = 620
_TOOLS = ["zoom2d", "pan2d", "zoomIn2d", "zoomOut2d", "resetScale2d"]
_TOOL_TIPS = "Zoom", "Pan", "Zoom in", "Zoom out", "Reset axes"
"""Plotly looks up its translations by its own English."""
_NUMBER = {"showarrow": False, "width": 18, "bgcolor": "white", "bordercolor": "black"}


def show_chart(
    opened: OpenPhoto, name: str, description: str, heat: str, numbers: list[Number]
) -> None:
    """A chart of the `heat` layer, with empty places for the photo and the outlines."""
    width, height = opened.width, opened.height
    place = {"xref": "x", "yref": "y"}
    cover = place | {"x": 0, "y": 0, "sizex": width, "sizey": height, "sizing": "stretch"}
    axis = {"visible": False, "constrain": "domain", "minallowed": 0}
    layout = {
        "template": "none",
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "modebar": {"bgcolor": "rgba(255,255,255,0.85)", "color": "#444", "activecolor": "#1f5c8b"},
        "xaxis": axis | {"range": [0, width], "maxallowed": width},
        "yaxis": axis | {"range": [height, 0], "maxallowed": height, "scaleanchor": "x"},
        "images": [cover | {"layer": "below"}, cover | {"source": heat, "opacity": 0}],
        "font": {"color": "black", "size": 15, "weight": 700},
        "annotations": [
            # Above its region, unless the chart's edge would cut it off there.
            _NUMBER | {"text": str(number), "x": x, "y": y, "yshift": 10 if y > height / 8 else -14}
            for number, x, y in numbers
        ],
        "shapes": [
            place | {"type": "path", "path": "M0,0", "line": {"color": colour, "width": thickness}}
            for colour, thickness in (("black", 4.5), ("white", 2))
        ],
    }
    key = _chart_key(opened, name)
    add_style(
        f".st-key-{key} :--chart, .st-key-{key} {{"
        f"aspect-ratio: {width} / {height}; max-height: {_MAX_HEIGHT}px; min-height: 150px;"
        "height: auto; flex: none}"
    )
    tips = {tip: say(f"blind-tool-{tool}") for tool, tip in zip(_TOOLS, _TOOL_TIPS, strict=True)}
    words = {"locale": "own", "locales": {"own": {"dictionary": tips}}}
    st.plotly_chart(
        {"data": [{"type": "scatter", "x": [], "y": []}], "layout": layout},
        height="stretch",
        theme=None,
        key=key,
        config={"modeBarButtons": [_TOOLS], "displayModeBar": True, "showTips": False} | words,
        alt=description,
    )


def set_photo(opened: OpenPhoto, names: list[str], photo: str) -> None:
    """Puts the photo under each chart. It is sent once for all of them."""
    _relayout(opened, "photo", {"images[0].source": photo}, {name: {} for name in names})


def set_marks(opened: OpenPhoto, outlines: dict[str, str], opacity: float) -> None:
    paths = {
        name: {f"shapes[{index}].path": path or "M0,0" for index in (0, 1)}
        for name, path in outlines.items()
    }
    _relayout(opened, "marks", {"images[1].opacity": opacity}, paths)


def _relayout(
    opened: OpenPhoto, part: str, shared: dict[str, Any], charts: dict[str, dict[str, str]]
) -> None:
    by_key = {_chart_key(opened, name): change for name, change in charts.items()}
    mount("relayout", f"unseen_{part}_{opened.key}", {"shared": shared, "charts": by_key})


def _chart_key(opened: OpenPhoto, name: str) -> str:
    return f"chart_{name}_{opened.key}"
