"""Other photos from the same camera, for the box's model to learn from."""

from dataclasses import dataclass, field

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.imaging.loading import MAX_BYTES, load_photo
from splicecore.imaging.photo import Photo
from splicecore.messages import Message, say
from splicecore.provenance.description import camera
from splicecore.provenance.metadata import read_metadata
from splicecore.splicebuster.references import mismatch, require_reference
from splicecore.splicebuster.trace_windows import has_trace
from ui.session import work
from ui.session.analyses import BoxWork
from ui.session.held_photo import HeldPhoto, NamedBytes
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import kept
from ui.widgets.uploader import inbox

MAX_REFERENCES = 10
MAX_PIXELS = 130_000_000


@dataclass
class _Intake(PageWork):
    waiting: list[NamedBytes] = field(default_factory=list)
    left_out: dict[str, Message] = field(default_factory=dict)
    """Why, by name, for the last files that came."""
    doubts: dict[str, Message | None] = field(default_factory=dict)
    """Why a reference may be from another camera, by its SHA-256."""

    @property
    def bulk(self) -> int:
        return sum(len(data) for _, data in self.waiting)

    def take(self, files: list[NamedBytes]) -> None:
        self.left_out.clear()
        self.waiting += files


def offer_references(opened: OpenPhoto) -> bool:
    """It answers whether one of them may be from another camera."""
    intake, references = kept(_Intake, opened), kept(BoxWork, opened).references
    with st.expander(say("box-references-title"), key="references"):
        st.caption(say("box-references-advice", most=MAX_REFERENCES))
        key = f"references_{opened.key}"
        inbox(say("box-references"), key, intake.take, several=True, visibility="collapsed")
        with st.container():
            while intake.waiting:
                work.run(say("box-opening"), _add_next, opened, references, intake)
        for name, why in intake.left_out.items():
            st.text(say("box-left-out", name=printable(name), why=why))
        for reference in references:
            with st.container(horizontal=True, vertical_alignment="center"):
                name, doubt = printable(reference.name), intake.doubts.get(reference.sha256)
                st.text(
                    say("box-doubted", name=name, why=doubt) if doubt else name, width="stretch"
                )
                key = f"remove_{reference.sha256}"
                st.button(
                    say("box-remove"),
                    key=key,
                    on_click=_remove,
                    args=(references, reference.sha256),
                )
    return any(intake.doubts.get(reference.sha256) for reference in references)


def _remove(references: list[HeldPhoto], sha256: str) -> None:
    references[:] = [held for held in references if held.sha256 != sha256]


def _add_next(opened: OpenPhoto, references: list[HeldPhoto], intake: _Intake) -> None:
    """The worker notes the outcome, so that a click in the meantime does not lose it."""
    if not intake.waiting:
        return
    name, data = intake.waiting.pop(0)
    try:
        photo = _as_reference(data, opened, references)
    except PhotoError as error:
        intake.left_out[name] = error.message
        return
    intake.doubts[photo.sha256] = _doubt(opened, data, photo)
    references.append(HeldPhoto.of(name, data, photo))


def _as_reference(data: bytes, opened: OpenPhoto, references: list[HeldPhoto]) -> Photo:
    """Raises `PhotoError` if the file cannot be one more reference."""
    if len(references) >= MAX_REFERENCES:
        raise PhotoError(Message("box-too-many", most=MAX_REFERENCES))
    photo = load_photo(data)
    if photo.sha256 in (held.sha256 for held in (opened, *references)):
        raise PhotoError(Message("box-duplicate"))
    pixels = photo.width * photo.height + sum(held.width * held.height for held in references)
    if pixels > MAX_PIXELS or len(data) + sum(len(held.data) for held in references) > MAX_BYTES:
        limits = {"megapixels": MAX_PIXELS // 10**6, "megabytes": MAX_BYTES // 10**6}
        raise PhotoError(Message("box-too-large", **limits))
    require_reference(photo, opened.photo)
    if not has_trace(photo):
        raise PhotoError(Message("box-oversaturated"))
    return photo


def _doubt(opened: OpenPhoto, data: bytes, photo: Photo) -> Message | None:
    theirs, ours = (camera(read_metadata(file)) for file in (data, opened.data))
    if theirs and ours and theirs.casefold() != ours.casefold():
        return Message("box-other-camera", theirs=printable(theirs), ours=printable(ours))
    sign = mismatch(photo, opened.photo)
    return Message(f"box-mismatch-{sign}") if sign else None
