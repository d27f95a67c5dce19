"""The Compare page: two maps, each with its threshold."""

from dataclasses import dataclass, field

import streamlit as st

from splicecore.messages import say
from splicecore.rendering import heatmaps, map_wording, paper_wording
from splicecore.splicebuster.paper_map import PaperMap
from splicecore.splicebuster.statement import STEPS
from ui import layers
from ui.session.analyses import ShownMap
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import additions_to, kept
from ui.views.compare import charts
from ui.widgets.downloads import offer_downloads
from ui.widgets.menu import BOX
from ui.widgets.picture import show_legend


@dataclass
class _Thresholds(PageWork):
    by_slider: dict[str, float] = field(default_factory=dict)


def show_comparison(opened: OpenPhoto, maps: list[ShownMap]) -> None:
    statement = maps[0].map.statement
    with st.container():
        if statement.answer != "pasted":  # The reason is the same for both.
            st.markdown(_default_words(maps[0].map))
        if statement.answer != "nothing_found":  # whose reason says as much
            st.caption(say("paper-blind-caveat"))
        if statement.finding.regions:
            st.caption(say("blind-numbers"))
    _show_maps(opened, maps)
    charts.set_photo(opened, [shown.map.method for shown in maps], opened.backdrop)


@st.fragment
def _show_maps(opened: OpenPhoto, maps: list[ShownMap]) -> None:
    columns = st.columns(2, gap="medium")
    label = say("blind-opacity")
    opacity = st.slider(label, 0.0, 1.0, heatmaps.OPACITY, 0.05, format="percent", width=320)
    outlines = {}
    for column, shown in zip(columns, maps, strict=True):
        with column:
            outlines[shown.map.method] = _show_map(opened, shown, opacity)
    charts.set_marks(opened, outlines, opacity)


def _show_map(opened: OpenPhoto, shown: ShownMap, opacity: float) -> str:
    """It answers with the outline for its chart."""
    paper_map, method = shown.map, shown.map.method
    title, numbers = map_wording.title(method), layers.numbers_of(paper_map.statement.finding)
    st.subheader(title, anchor=False)
    st.caption(say(f"paper-prefer-{method}"))
    charts.show_chart(opened, method, say("blind-chart", title=title), shown.heat, numbers)
    legend = st.container()
    # The words come after the slider: their length changes, and would move it under the hand.
    threshold = _chosen_threshold(opened, paper_map)
    words = st.container()
    regions = paper_map.regions(threshold)
    if threshold is not None:
        says, why = paper_wording.at_own_threshold(method, regions, threshold)
        words.markdown(f"**{says}** {why}")
    elif paper_map.statement.answer == "pasted":
        words.markdown(_default_words(paper_map))
    with legend:
        show_legend(paper_map, threshold)
    with st.container(horizontal=True):
        if st.button(say("blind-box"), key=f"box_{method}", disabled=not regions):
            additions_to(opened).box = regions[0].box
            st.switch_page(BOX)
        offer_downloads(opened, paper_map, threshold, opacity)
    with st.expander(say("blind-details")):
        st.markdown(f"{paper_wording.worth(paper_map)} {paper_wording.details(paper_map)}")
    return layers.map_outline(paper_map, threshold)


def _default_words(paper_map: PaperMap) -> str:
    return f"**{paper_wording.headline(paper_map)}** {paper_wording.explanation(paper_map)}"


def _chosen_threshold(opened: OpenPhoto, paper_map: PaperMap) -> float | None:
    """None is the default one. A corrected crop brings another default, and starts from it."""
    method, scale = paper_map.method, paper_map.scale
    key = f"threshold_{method}_{scale.threshold}_{opened.key}"
    chosen = kept(_Thresholds, opened).by_slider

    def reset() -> None:
        st.session_state[key] = scale.threshold

    st.session_state.setdefault(key, chosen.get(key, scale.threshold))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen[key] = st.slider(
            say("blind-threshold", model=method.upper()),
            min(scale.low, scale.threshold),
            max(scale.high, scale.threshold),
            step=1 / STEPS,
            key=key,
        )
        is_default = round(STEPS * (chosen[key] - scale.threshold)) == 0
        st.button(say("blind-reset"), key=f"reset_{method}", on_click=reset, disabled=is_default)
    return None if is_default else chosen[key]
