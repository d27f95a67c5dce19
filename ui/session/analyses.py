"""Each page's heavy work. It is one job, so that a visitor queues once per page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import streamlit as st

import splicecore
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.cases.case import Case
from splicecore.cases.examining import case_of
from splicecore.checking.finding import Finding
from splicecore.copies.comparison import Comparison
from splicecore.messages import Message, say
from splicecore.provenance.trust import TrustListError
from splicecore.splicebuster.paper_map import PaperMap
from ui import layers
from ui.session.held_photo import HeldPhoto
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.results import results_of
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to, kept

Features = Literal["residual", "trace"]


@dataclass(frozen=True)
class ShownMap:
    map: PaperMap
    """Made with a finding, so it holds no photo."""
    heat: str


@dataclass
class BoxWork(PageWork):
    """How the box is tested. The Box page sets it, and the report repeats that test."""

    features: Features = "residual"
    references: list[HeldPhoto] = field(default_factory=list)

    @property
    def photos(self) -> list[HeldPhoto]:
        return self.references


def case(opened: OpenPhoto) -> Case:
    """With the visitor's crop and second copy. A page asks for it once.

    Trust lists that cannot be read stop the page.
    """
    pairing = pairing_of(opened)
    with st.container(key="unseen_comparing"), suppress(PhotoError):  # Two copies tells the cause.
        pairing.compare(opened)
    panels, comparison = additions_to(opened).panels, pairing.comparison
    key = "case", panels, comparison and comparison.second
    try:
        return results_of(opened).get(key, say("home-checking"), _case, opened, panels, comparison)
    except TrustListError as error:
        st.error(str(error))
        st.stop()


def blind_maps(opened: OpenPhoto, found: Finding) -> list[ShownMap] | Message:
    """The maps of GU and GG, or why there are none."""
    key = "blind maps", additions_to(opened).panels
    return results_of(opened).get(key, say("blind-fitting"), _blind_maps, opened, found)


def box_map(opened: OpenPhoto, box: Box, found: Finding) -> ShownMap | Message:
    """The map of the box, or advice on a better box."""
    settings = kept(BoxWork, opened)
    features, references = settings.features, tuple(settings.references)
    key = "box", box, additions_to(opened).panels, box_test(opened)
    job = partial(_box_map, opened, box, found, features, references)
    return results_of(opened).get(key, say("box-testing"), job)


def box_test(opened: OpenPhoto) -> tuple[str, ...]:
    """All but the box itself that its result depends on."""
    settings = kept(BoxWork, opened)
    return settings.features, *(held.sha256 for held in settings.references)


def _case(opened: OpenPhoto, panels: tuple[Box, ...] | None, comparison: Comparison | None) -> Case:
    return case_of(opened.photo, panels, comparison)


def _blind_maps(opened: OpenPhoto, found: Finding) -> list[ShownMap] | Message:
    test = partial(splicecore.localize, opened.photo, finding=found)
    try:
        return [_shown(test("gu")), _shown(test("gg"))]
    except PhotoError as error:
        return error.message


def _box_map(
    opened: OpenPhoto, box: Box, found: Finding, features: Features, references: Sequence[HeldPhoto]
) -> ShownMap | Message:
    test = partial(splicecore.localize, opened.photo, "box", box, finding=found)
    try:
        return _shown(test(features=features, references=[held.photo for held in references]))
    except PhotoError as error:
        return error.message


def _shown(paper_map: PaperMap) -> ShownMap:
    return ShownMap(paper_map, layers.heat_layer(paper_map))
