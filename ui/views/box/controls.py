"""The Box page's controls and its answer."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box, clip_box
from splicecore.base.scoremap import ScoreMap
from splicecore.imaging.encoding import encode
from splicecore.reporting import wording
from splicecore.runtime import rates
from ui import layers
from ui.session import analyses
from ui.session.analyses import Features
from ui.session.state import Upload
from ui.widgets.downloads import offer_downloads, offer_png
from ui.widgets.magnifier import show_magnifier
from ui.widgets.picture import show_legend, show_picture

_FEATURES: dict[Features, str] = {
    "residual": "Noise pattern (the paper's residual)",
    "trace": "Camera trace (learned)",
}


def offer_suggestion(upload: Upload) -> None:
    with st.container(horizontal=True):
        wanted = st.button("Start from the suggested region")
        st.button("Clear the box", on_click=upload.set_box, args=(None,), disabled=not upload.box)
    if not wanted:
        return
    if box := _suggested_box(upload):
        upload.set_box(box)
        st.rerun()
    st.info("No model marks a region on this photo. Draw the box round what you doubt.")


def _suggested_box(upload: Upload) -> Box | None:
    """The largest region on Home, or else on Compare at the threshold set there."""
    if regions := analyses.finding(upload).regions:
        return regions[0].box
    maps = analyses.blind_maps(upload)
    if isinstance(maps, str):
        return None
    boxes = (region.box for shown in maps for region in shown.map.regions(upload.threshold))
    return next(boxes, None)


def offer_coordinates(upload: Upload) -> None:
    # The form changes with the box: its fields follow the canvas, and a double click counts once.
    form = f"coordinates_{upload.key}_{upload.box}"
    keys = [f"{name}_{form}" for name in Box._fields]

    def take() -> None:
        typed = [st.session_state[key] for key in keys]
        try:
            upload.set_box(clip_box(typed, upload.width, upload.height))
        except PhotoError as error:
            st.session_state["typing_error"] = str(error)

    with st.expander("Type the box's coordinates"), st.form(form, border=False):
        shown = upload.box or Box(0, 0, upload.width // 2, upload.height // 2)
        with st.container(horizontal=True):
            for name, value, key in zip(Box._fields, shown, keys, strict=True):
                st.number_input(name.capitalize(), value=value, step=1, key=key, width=120)
        st.form_submit_button("Use this box", on_click=take)
        if error := st.session_state.pop("typing_error", None):
            st.error(error)


def choose_features() -> Features:
    return st.radio(
        "Compare the box with the rest by",
        _FEATURES,
        format_func=_FEATURES.__getitem__,
        horizontal=True,
        key="features",
        persist_state="session",
        help="The camera trace is less swayed by what the photo shows, and takes a little longer.",
    )


def show_result(upload: Upload, features: Features) -> ScoreMap | None:
    if upload.box is None:
        st.subheader("No box yet", anchor=False)
        st.markdown(
            "The model learns the camera's fine pattern from everything outside your box, then "
            "asks whether the inside fits it. Enclose all that you doubt, and leave as much of "
            "the rest outside as you can."
        )
        return None
    shown = analyses.box_map(upload, upload.box, features)
    if isinstance(shown, str):
        upload.box_map = None
        st.subheader("This box cannot be tested", anchor=False)
        st.warning(shown)
        return None
    upload.box_map = score_map = shown.map
    differs = score_map.peak > score_map.scale.threshold
    amount = "more" if differs else "no more"
    st.subheader(f"This box differs by {amount} than a clean one would", anchor=False)
    outline = layers.box_outline(upload.box) + layers.map_outline(score_map)
    description = "The box's map over the photo"
    show_picture(
        "box_picture", description, upload.area, upload.backdrop, heat=shown.heat, outline=outline
    )
    unassessed = wording.percent(layers.unassessed_share(score_map, upload.box))
    show_legend(score_map, grey=f"not assessed: outside, and {unassessed} of the box")
    st.markdown(_explanation(upload, score_map, differs))
    with st.container(horizontal=True):
        offer_downloads(upload, score_map)
    return score_map


def _explanation(upload: Upload, score_map: ScoreMap, differs: bool) -> str:
    alarms = rates.false_alarms_at(score_map.method, score_map.scale.threshold)
    source = "your reference photos" if upload.references else "the rest of this photo"
    text = (
        f"It was compared with {source}. In our tests, {alarms.hits} of {alarms.total} boxes on "
        f"untouched photos ({wording.percent(alarms.share)}) were said to differ. "
    )
    if upload.references:
        text += "That rate was measured without reference photos. "
    if not differs:
        return f"{text}This does not rule out a splice. {wording.BLIND_SPOTS}"
    return (
        f"{text}A box placed on a hot spot, or the best of many tries, differs more often than "
        f"that. {wording.CAVEAT}"
    )


def show_crop(upload: Upload, score_map: ScoreMap | None) -> None:
    if (box := upload.box) is None:
        return
    st.subheader("The box at full resolution", anchor=False)
    st.caption(f"{box.width}×{box.height} px, {box.left} from the left and {box.top} from the top")
    show_magnifier(upload, score_map, box)
    offer_png(upload, "Download crop", "crop", lambda: encode(upload.photo.rgb[box.slices], "PNG"))
