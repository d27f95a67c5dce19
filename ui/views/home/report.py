"""Home's section that orders the report, and the delivery of its file."""

import uuid
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.cases.additions import Additions
from splicecore.cases.case import Case
from splicecore.cases.contents import Contents
from splicecore.messages import current_language, say
from splicecore.messages.language import LANGUAGES
from splicecore.rendering.report import render_report
from splicecore.splicebuster.paper_map import PaperMap
from ui.session import analyses, work
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import additions_to, kept
from ui.views.home.saving import offer_saving
from ui.widgets.components import mount
from ui.widgets.notes import ask_for_text


class _Basis(NamedTuple):
    """All that a report is made from. Its file is on offer only while none of this has changed."""

    added: Additions
    contents: Contents
    other_copy: str | None
    box_test: object


@dataclass
class _Order:
    """It outlives the run in which the button was pressed, which any other click cuts short."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    basis: _Basis | None = None
    page: str | None = None


@dataclass
class _Form(PageWork):
    contents: Contents = field(default_factory=Contents)
    order: _Order | None = None

    @property
    def bulk(self) -> int:
        return len(self.order.page or "") if self.order else 0


def offer_report(opened: OpenPhoto, case: Case) -> None:
    form = kept(_Form, opened)
    st.markdown(say("home-report"))
    fields, choices = st.columns([3, 2], gap="medium")
    with fields:
        ask_for_text(opened, "source")
        ask_for_text(opened, "notes")
    with choices:
        _offer_language(opened, form)
        _offer(opened, form, "location")
        _offer(opened, form, "thumbnails")
        if case.comparison:
            _offer(opened, form, "other_copy")
        if case.finding.verdict != "cannot_assess":
            _offer(opened, form, "appendix")
    # A download button would race with the text, which is sent only as its field loses focus.
    # A plain button's click arrives together with it.
    with st.container(horizontal=True):
        st.button(say("home-download-report"), type="primary", on_click=_order, args=(form,))
        offer_saving(opened, case, "save_with_report")


def deliver_report(opened: OpenPhoto, case: Case) -> None:
    """Makes and saves a report that was ordered. Call it in every run, outside any fold."""
    form = kept(_Form, opened)
    other_copy = case.comparison.second.sha256 if case.comparison else None
    added = replace(additions_to(opened), name=opened.name)
    basis = _Basis(added, form.contents, other_copy, analyses.box_test(opened))
    if form.order and form.order.page is not None and form.order.basis != basis:
        form.order = None
    order = form.order
    with st.container():
        if order and order.page is None:
            box = _tested_box(opened, case)
            work.run(say("home-making-report"), _make, order, basis, opened, case, box)
    if order:
        data = {"id": order.id, "page": order.page, "name": f"{opened.stem}-report.html"}
        mount("report_file", "report_file", data)


def _order(form: _Form) -> None:
    form.order = _Order()


def _offer_language(opened: OpenPhoto, form: _Form) -> None:
    key, own = f"report_language_{opened.key}", current_language()

    def keep() -> None:
        form.contents = replace(form.contents, language=st.session_state[key])

    st.session_state.setdefault(key, form.contents.language or own)
    names = {own: "🌐"} | LANGUAGES
    label = say("home-report-language")
    st.selectbox(label, names, format_func=names.__getitem__, key=key, on_change=keep)


def _offer(opened: OpenPhoto, form: _Form, choice: str) -> None:
    key = f"report_{choice}_{opened.key}"

    def keep() -> None:
        form.contents = replace(form.contents, **{choice: st.session_state[key]})

    st.session_state.setdefault(key, getattr(form.contents, choice))
    with st.container(gap=None):
        st.checkbox(say(f"home-with-{choice}"), key=key, on_change=keep)
        st.caption(say(f"home-with-{choice}-why"))


def _tested_box(opened: OpenPhoto, case: Case) -> tuple[Box, PaperMap] | None:
    """The result that the Box page has kept."""
    if (box := additions_to(opened).box) is None:
        return None
    shown = analyses.box_map(opened, box, case.finding)
    return (box, shown.map) if isinstance(shown, analyses.ShownMap) else None


def _make(
    order: _Order, basis: _Basis, opened: OpenPhoto, case: Case, box: tuple[Box, PaperMap] | None
) -> None:
    """The worker stores the file, so that a click in the meantime does not throw it away."""
    if order.basis != basis:
        page = render_report(opened.photo, case, basis.added, basis.contents, box)
        order.basis, order.page = basis, page.decode()
