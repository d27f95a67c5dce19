"""Home's section in which the visitor says where the photos lie in the picture."""

import uuid
from dataclasses import dataclass, field

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.layout import boxes
from splicecore.layout.panels import given_panels
from splicecore.messages import say
from splicecore.rendering.layout_figure import panel_frames
from splicecore.rendering.layout_wording import panel_name
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import additions_to, kept
from ui.widgets.picture import show_picture

MOST_PANELS = 12


@dataclass
class _Draft(PageWork):
    """The crops being edited. Each has its own key, so that its sliders follow it."""

    checked: tuple[Box, ...] = ()
    """The panels that it started from."""
    crops: dict[str, Box] = field(default_factory=dict)

    def add(self, box: Box) -> None:
        self.crops[uuid.uuid4().hex] = box

    def remove(self, key: str) -> None:
        self.crops.pop(key, None)


@st.fragment
def offer_cropping(opened: OpenPhoto, finding: Finding) -> None:
    if min(opened.width, opened.height) < 2:
        st.markdown(say("home-crop-too-small"))
        return
    draft = _current_draft(opened, finding)
    st.markdown(say("home-crop"))
    picture, controls = st.columns(2, gap="medium")
    with controls:
        for index, key in enumerate(list(draft.crops)):
            _edit_crop(opened, draft, key, str(panel_name(index)))
        is_full = len(draft.crops) >= MOST_PANELS
        st.button(say("home-crop-add"), on_click=draft.add, args=(opened.area,), disabled=is_full)
    crops = tuple(draft.crops.values())
    with picture:
        description = say("home-crop-picture")
        frames = panel_frames(crops)
        show_picture("crop_picture", description, opened.area, opened.backdrop, frames=frames)
    _offer_checks(opened, finding, crops)


def _current_draft(opened: OpenPhoto, finding: Finding) -> _Draft:
    """It starts afresh whenever other panels have been checked."""
    draft = kept(_Draft, opened)
    if draft.checked != finding.panels:
        draft.checked, draft.crops = finding.panels, {}
        for panel in finding.panels:
            draft.add(panel)
    return draft


def _edit_crop(opened: OpenPhoto, draft: _Draft, key: str, name: str) -> None:
    left, top, right, bottom = boxes.corners(draft.crops[key])
    with st.container(border=True, gap="xsmall"):
        left, right = st.slider(
            say("home-crop-across", name=name), 0, opened.width, (left, right), key=f"across_{key}"
        )
        top, bottom = st.slider(
            say("home-crop-down", name=name), 0, opened.height, (top, bottom), key=f"down_{key}"
        )
        if len(draft.crops) > 1:
            st.button(
                say("home-crop-remove", name=name),
                f"remove_{key}",
                on_click=draft.remove,
                args=(key,),
            )
    draft.crops[key] = boxes.between(left, top, right, bottom)


def _offer_checks(opened: OpenPhoto, finding: Finding, crops: tuple[Box, ...]) -> None:
    problem = st.empty()
    with st.container(horizontal=True):
        if st.button(say("home-crop-check"), type="primary"):
            try:
                _check_with(opened, given_panels(crops, opened.width, opened.height))
            except PhotoError as error:
                problem.error(str(error))
        if finding.is_cropped and st.button(say("home-crop-as-one")):
            _check_with(opened, (opened.area,))
        if finding.panels_given and st.button(say("home-crop-locate")):
            _check_with(opened, None)


def _check_with(opened: OpenPhoto, panels: tuple[Box, ...] | None) -> None:
    additions_to(opened).panels = panels
    st.rerun()
