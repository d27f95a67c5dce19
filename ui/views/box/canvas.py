"""The canvas on which the box is drawn, moved and resized."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.messages import say
from ui.layers import Number
from ui.session.open_photo import OpenPhoto
from ui.session.state import additions_to
from ui.widgets.components import mount

_MAX_HEIGHT = 620
_USUAL_WIDTH = 600
_COLOUR = "#ff9f1c"


@dataclass
class _Sheet:
    """One loading of the canvas. It keeps old boxes under one key, so each gets a new key."""

    number: int
    size: tuple[int, int]
    first: Box | None
    shown: Box | None
    is_cluttered: bool = False


def show_canvas(opened: OpenPhoto, numbers: list[Number]) -> None:
    """Shows the box of the photo's additions, and sets it to what the visitor draws."""
    # This import needs a running app.
    from streamlit_drawable_canvas import boxes_to_drawing, st_canvas

    added = additions_to(opened)
    room = (st.session_state.get("canvas_helper") or {}).get("width") or _USUAL_WIDTH
    zoom = min(room / opened.width, _MAX_HEIGHT / opened.height)
    size = max(round(opened.width * zoom), 1), max(round(opened.height * zoom), 1)
    sheet = _current_sheet(opened, size)
    stretch = (size[0] / opened.width, size[1] / opened.height) * 2

    def on_canvas(box: Box) -> list[float]:
        return [value * factor for value, factor in zip(box, stretch, strict=True)]

    style = {"stroke_color": _COLOUR, "stroke_width": 2, "fill_color": "rgba(255,159,28,0.2)"}
    first = [dict(zip(Box._fields, on_canvas(sheet.first), strict=True))] if sheet.first else []
    st.html(Path(__file__).with_suffix(".css"))
    button = st.container(key="canvas_button")
    st.container(key="canvas_hint").caption(say("box-hint"))
    with st.container(key="canvas_area"):
        st.html(f"<style>.st-key-canvas_area {{min-height: {size[1]}px}}</style>")
        tags = (
            f'<b class="region-number" style="--x: {x * zoom}px; --y: {y * zoom}px">{number}</b>'
            for number, x, y in numbers
        )
        if numbers:
            st.html("".join(tags))
        boxes = st_canvas(
            background_image=opened.backdrop,
            width=size[0],
            height=size[1],
            drawing_mode="labeled_rect",
            initial_drawing=boxes_to_drawing(first, **style),
            key=f"canvas_{opened.key}_{sheet.number}",
            **style,
        ).boxes
    if boxes:
        drawn = [boxes[-1][name] / by for name, by in zip(Box._fields, stretch, strict=True)]
        box = _on_photo(opened, drawn)
        if box != sheet.shown and box:
            added.box = box
        # Anything but exactly the one box is replaced by it.
        sheet.shown = box
        sheet.is_cluttered = len(boxes) > 1 or not _is_near(drawn, added.box)
        if sheet.is_cluttered:
            st.rerun()
    helper = {
        "width": room,
        "box": on_canvas(added.box) if added.box else None,
        "colour": _COLOUR,
        "idle": say("box-change" if added.box else "box-draw"),
        "armed": say("box-drag"),
    }
    with button:
        mount("canvas_helper", "canvas_helper", helper, on_width_change=lambda: None)


def _current_sheet(opened: OpenPhoto, size: tuple[int, int]) -> _Sheet:
    """The sheet on screen, or a new one if that no longer shows exactly the photo's box."""
    added = additions_to(opened)
    sheet: _Sheet = st.session_state.get("canvas_sheet") or _Sheet(0, (0, 0), None, None)
    is_on_screen = f"canvas_{opened.key}_{sheet.number}" in st.session_state
    if not is_on_screen or sheet.is_cluttered or (sheet.size, sheet.shown) != (size, added.box):
        sheet = _Sheet(sheet.number + 1, size, added.box, added.box)
        st.session_state["canvas_sheet"] = sheet
    return sheet


def _on_photo(opened: OpenPhoto, drawn: list[float]) -> Box | None:
    try:
        return clip_box(drawn, opened.width, opened.height)
    except PhotoError:
        return None


def _is_near(drawn: list[float], box: Box | None) -> bool:
    return box is not None and all(abs(a - b) <= 1 for a, b in zip(drawn, box, strict=True))
