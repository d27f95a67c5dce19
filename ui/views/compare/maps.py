"""The Compare page: two maps, and the sliders that act on both."""

import math

import streamlit as st

from splicecore.base.scoremap import Region, Scale
from splicecore.reporting import overlay, wording
from splicecore.runtime import rates
from ui import layers
from ui.session.analyses import ShownMap
from ui.session.state import Upload
from ui.views.compare import charts
from ui.widgets.downloads import offer_downloads
from ui.widgets.page_frame import BOX
from ui.widgets.picture import show_legend

_WHEN_TO_PREFER = {
    "gu": "Prefer it for a small object: it learns what is usual here and marks the outliers.",
    "gg": "Prefer it when a large part may be foreign: it splits the photo into two groups.",
}


def show_comparison(upload: Upload, maps: list[ShownMap]) -> None:
    _show_maps(upload, maps)
    charts.set_photo(upload, [shown.map.method for shown in maps], upload.backdrop)
    st.caption(
        f"{wording.CAVEAT} Both models also react to texture, such as sky against foliage, so "
        "they suggest where to look, and cannot tell whether anything was pasted in. "
        f"{wording.BLIND_SPOTS}"
    )


@st.fragment
def _show_maps(upload: Upload, maps: list[ShownMap]) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        threshold = _threshold_slider(upload, maps[0].map.scale)
    with right:
        opacity = st.slider("Map opacity", 0.0, 1.0, overlay.OPACITY, 0.05, format="percent")
    for column, shown in zip(st.columns(2, gap="medium"), maps, strict=True):
        with column:
            _show_map(upload, shown, threshold, opacity)
    outlines = {shown.map.method: layers.map_outline(shown.map, threshold) for shown in maps}
    charts.set_marks(upload, outlines, opacity)


def _threshold_slider(upload: Upload, scale: Scale) -> float:
    key = f"threshold_{upload.key}"
    digits = max(-math.floor(math.log10((scale.high - scale.low) / 50)), 0)
    default = round(scale.threshold, digits)
    st.session_state.setdefault(key, default if upload.threshold is None else upload.threshold)
    chosen = st.slider(
        f"Threshold: lower marks more, and is wrong more often (default {default:.{digits}f})",
        float(round(scale.low, digits)),
        float(round(scale.high, digits)),
        step=10.0**-digits,
        format=f"%.{digits}f",
        key=key,
    )
    upload.threshold = None if math.isclose(chosen, default) else chosen
    return scale.threshold if upload.threshold is None else chosen


def _show_map(upload: Upload, shown: ShownMap, threshold: float, opacity: float) -> None:
    score_map, method = shown.map, shown.map.method
    title = wording.MAP_TITLES[method]
    st.subheader(title, anchor=False)
    st.caption(_WHEN_TO_PREFER[method])
    charts.show_chart(upload, method, f"{title}: its map over the photo", shown.heat)
    show_legend(score_map, threshold)
    regions = score_map.regions(threshold)
    alarms = rates.false_alarms_at(method, threshold)
    st.markdown(
        f"**{marked_sentence(regions)}** At this threshold, {alarms.hits} of {alarms.total} "
        f"untouched test photos ({wording.percent(alarms.share)}) show a region."
    )
    with st.container(horizontal=True):
        if st.button("Box the largest region", key=f"box_{method}", disabled=not regions):
            upload.set_box(regions[0].box)
            st.switch_page(BOX)
        offer_downloads(upload, score_map, threshold, opacity)


def marked_sentence(regions: list[Region]) -> str:
    if not regions:
        return "No region is marked."
    count = "1 region is" if len(regions) == 1 else f"{len(regions)} regions are"
    area = wording.percent(sum(region.share for region in regions))
    return f"{count} marked: {area} of the photo."
