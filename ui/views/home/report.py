"""Home's section that orders the report, and the delivery of its file."""

import functools
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.rendering.report import render_report
from splicecore.splicebuster.paper_map import PaperMap
from ui.session import analyses, work
from ui.session.state import Upload
from ui.widgets.components import mount

CLAIM, SOURCE, NOTES = "The claim", "The source's address", "Your notes"

_MOST_LETTERS = 10_000


@dataclass
class _Order:
    """It outlives the run in which the button was pressed, which any other click cuts short."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    page: str | None = None


@dataclass
class _Form:
    ticked: dict[str, bool] = field(
        default_factory=lambda: {
            "location": False,
            "thumbnails": False,
            "comparison": True,
            "appendix": False,
        }
    )
    order: _Order | None = None


def offer_report(upload: Upload, finding: Finding) -> None:
    st.markdown(
        "One page with the answer, the picture, what it is worth and the next step, followed by "
        "the details. It opens in any browser, offline, and prints to PDF. It holds a reduced "
        "copy of the photo, and any caption and names that are in the file."
    )
    fields, choices = st.columns([3, 2], gap="medium")
    with fields, st.container(key="report_fields"):
        area = functools.partial(st.text_area, height=68)
        _ask(upload, "claim", CLAIM, area, "What the photo is said to show, and who says so")
        _ask(upload, "source", SOURCE, st.text_input, "Where you found it. It is never opened.")
        _ask(upload, "notes", NOTES, st.text_area, "Whom you asked, and what else you checked")
    with choices:
        _offer_choices(upload, finding)
    # A download button would race with the text, which is sent only as its field loses focus.
    # A plain button's click arrives together with it.
    st.button("Download the report", type="primary", on_click=_order, args=(upload,))


def deliver_report(upload: Upload, finding: Finding) -> None:
    """Makes and saves a report that was ordered. Call it in every run, outside any fold."""
    order = _form(upload).order
    with st.container():
        if order and order.page is None:
            box = _tested_box(upload, finding)
            work.run("Making the report", _make, order, upload, finding, box)
    if order:
        data = {"id": order.id, "page": order.page, "name": f"{upload.stem}-report.html"}
        mount("report_file", "report_file", data)


def _form(upload: Upload) -> _Form:
    return upload.kept("report", _Form)


def _order(upload: Upload) -> None:
    _form(upload).order = _Order()


def _withdraw_file(upload: Upload) -> None:
    """A file that was made before a change to the form must not be offered after it."""
    form = _form(upload)
    if form.order and form.order.page is not None:
        form.order = None


def _ask(upload: Upload, name: str, label: str, widget: Callable[..., object], hint: str) -> None:
    key, typed = f"report_{name}_{upload.key}", upload.notes_for_report

    def keep() -> None:
        typed[label] = st.session_state[key]
        if not typed[label].strip():
            del typed[label]
        _withdraw_file(upload)

    st.session_state.setdefault(key, typed.get(label, ""))
    widget(label, key=key, placeholder=hint, max_chars=_MOST_LETTERS, on_change=keep)


def _offer_choices(upload: Upload, finding: Finding) -> None:
    def offer(name: str, label: str, why: str) -> None:
        key, ticked = f"report_{name}_{upload.key}", _form(upload).ticked

        def keep() -> None:
            ticked[name] = st.session_state[key]
            _withdraw_file(upload)

        st.session_state.setdefault(key, ticked[name])
        with st.container(gap=None):
            st.checkbox(label, key=key, on_change=keep)
            st.caption(why)

    offer("location", "Include the location, names and captions", "They can give a source away.")
    offer("thumbnails", "Include the thumbnails in the file", "They can show what was cropped out.")
    if upload.comparison:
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


def _tested_box(upload: Upload, finding: Finding) -> tuple[Box, PaperMap] | None:
    """The result that the Box page has kept."""
    if upload.box is None:
        return None
    shown = analyses.box_map(upload, upload.box, finding)
    return None if isinstance(shown, str) else (upload.box, shown.map)


def _make(
    order: _Order, upload: Upload, finding: Finding, box: tuple[Box, PaperMap] | None
) -> None:
    """The worker stores the file, so that a click in the meantime does not throw it away."""
    if order.page is not None:
        return
    ticked, typed = _form(upload).ticked, upload.notes_for_report
    order.page = render_report(
        upload.name,
        upload.data,
        upload.photo,
        finding,
        box=box,
        comparison=upload.comparison if ticked["comparison"] else None,
        claim=typed.get(CLAIM, ""),
        source=typed.get(SOURCE, ""),
        notes=typed.get(NOTES, ""),
        with_location=ticked["location"],
        with_thumbnails=ticked["thumbnails"],
        with_appendix=ticked["appendix"],
    ).decode()
