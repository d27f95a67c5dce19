"""Home's section that orders the report, and the delivery of its file."""

import uuid
from dataclasses import dataclass, field, replace

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.cases.additions import TEXT_FIELDS, Additions
from splicecore.checking.finding import Finding
from splicecore.copies.comparison import Comparison
from splicecore.rendering.report import render_report
from splicecore.splicebuster.paper_map import PaperMap
from ui.session import analyses, work
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.second_copy import pairing_of
from ui.session.state import additions_to, kept
from ui.widgets.components import mount
from ui.widgets.notes import ask_for_text


@dataclass
class _Order:
    """It outlives the run in which the button was pressed, which any other click cuts short."""

    added: Additions
    """As they were when the button was pressed."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    page: str | None = None


@dataclass
class _Form(PageWork):
    ticked: dict[str, bool] = field(
        default_factory=lambda: {
            "location": False,
            "thumbnails": False,
            "comparison": True,
            "appendix": False,
        }
    )
    order: _Order | None = None

    @property
    def bulk(self) -> int:
        return len(self.order.page or "") if self.order else 0


def offer_report(opened: OpenPhoto, finding: Finding) -> None:
    st.markdown(
        "One page with the answer, the picture, what it is worth and the next step, followed by "
        "the details. It opens in any browser, offline, and prints to PDF. It holds a reduced "
        "copy of the photo, and any caption and names that are in the file."
    )
    fields, choices = st.columns([3, 2], gap="medium")
    with fields:
        for text_field in TEXT_FIELDS:
            ask_for_text(opened, text_field)
    with choices:
        _offer_choices(opened, finding)
    # A download button would race with the text, which is sent only as its field loses focus.
    # A plain button's click arrives together with it.
    st.button("Download the report", type="primary", on_click=_order, args=(opened,))


def deliver_report(opened: OpenPhoto, finding: Finding) -> None:
    """Makes and saves a report that was ordered. Call it in every run, outside any fold."""
    form = _form(opened)
    if form.order and form.order.added != additions_to(opened):
        _withdraw_file(opened)
    order = form.order
    with st.container():
        if order and order.page is None:
            box = _tested_box(opened, finding)
            parts = opened, finding, box, pairing_of(opened).comparison
            work.run("Making the report", _make, order, form.ticked, *parts)
    if order:
        data = {"id": order.id, "page": order.page, "name": f"{opened.stem}-report.html"}
        mount("report_file", "report_file", data)


def _form(opened: OpenPhoto) -> _Form:
    return kept(_Form, opened)


def _order(opened: OpenPhoto) -> None:
    _form(opened).order = _Order(replace(additions_to(opened)))


def _withdraw_file(opened: OpenPhoto) -> None:
    """A file that was made before a change to the form must not be offered after it."""
    form = _form(opened)
    if form.order and form.order.page is not None:
        form.order = None


def _offer_choices(opened: OpenPhoto, finding: Finding) -> None:
    def offer(name: str, label: str, why: str) -> None:
        key, ticked = f"report_{name}_{opened.key}", _form(opened).ticked

        def keep() -> None:
            ticked[name] = st.session_state[key]
            _withdraw_file(opened)

        st.session_state.setdefault(key, ticked[name])
        with st.container(gap=None):
            st.checkbox(label, key=key, on_change=keep)
            st.caption(why)

    offer("location", "Include the location, names and captions", "They can give a source away.")
    offer("thumbnails", "Include the thumbnails in the file", "They can show what was cropped out.")
    if pairing_of(opened).comparison:
        offer(
            "comparison",
            "Include the comparison with the other copy",
            "It shows that copy and its name. A thumbnail's picture needs the box above too.",
        )
    if finding.verdict != "cannot_assess":
        offer(
            "appendix",
            "Add an appendix on the methods",
            "Every map, and the classifier's opinion. It takes longer.",
        )


def _tested_box(opened: OpenPhoto, finding: Finding) -> tuple[Box, PaperMap] | None:
    """The result that the Box page has kept."""
    if (box := additions_to(opened).box) is None:
        return None
    shown = analyses.box_map(opened, box, finding)
    return (box, shown.map) if isinstance(shown, analyses.ShownMap) else None


def _make(
    order: _Order,
    ticked: dict[str, bool],
    opened: OpenPhoto,
    finding: Finding,
    box: tuple[Box, PaperMap] | None,
    comparison: Comparison | None,
) -> None:
    """The worker stores the file, so that a click in the meantime does not throw it away."""
    if order.page is not None:
        return
    order.page = render_report(
        opened.name,
        opened.data,
        opened.photo,
        finding,
        box=box,
        comparison=comparison if ticked["comparison"] else None,
        claim=order.added.claim,
        source=order.added.source,
        notes=order.added.notes,
        with_location=ticked["location"],
        with_thumbnails=ticked["thumbnails"],
        with_appendix=ticked["appendix"],
    ).decode()
