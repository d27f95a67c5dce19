"""Other photos from the same camera, for the box's model to learn from."""

from dataclasses import dataclass, field

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.imaging.loading import MAX_BYTES, load_photo
from splicecore.imaging.photo import Photo
from splicecore.provenance.description import camera
from splicecore.provenance.metadata import read_metadata
from splicecore.rendering import paper_wording
from splicecore.splicebuster.references import mismatch, require_reference
from splicecore.splicebuster.trace_windows import has_trace
from ui.session import work
from ui.session.held_photo import HeldPhoto
from ui.session.state import Upload
from ui.widgets.uploader import NamedBytes, inbox

MAX_REFERENCES = 10
MAX_PIXELS = 130_000_000


@dataclass
class _Intake:
    waiting: list[NamedBytes] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """Why, by name, for the last files that came."""
    doubts: dict[str, str] = field(default_factory=dict)
    """Why a reference may be from another camera, by its SHA-256."""

    def take(self, files: list[NamedBytes]) -> None:
        self.left_out.clear()
        self.waiting += files


def offer_references(upload: Upload) -> bool:
    """It answers whether one of them may be from another camera."""
    intake = upload.kept("reference intake", _Intake)
    with st.expander("Learn from other photos of the same camera", key="references"):
        st.caption(
            f"Add up to {MAX_REFERENCES} untouched photos from the same camera, of the same size "
            "and quality. The box is then compared with them, not with the rest of this photo."
        )
        key = f"references_{upload.key}"
        inbox("Reference photos", key, intake.take, several=True, visibility="collapsed")
        with st.container():
            while intake.waiting:
                work.run("Opening a reference photo", _add_next, upload, intake)
        for name, why in intake.left_out.items():
            st.text(f"{printable(name)} was left out. {why}")
        for reference in upload.references:
            with st.container(horizontal=True, vertical_alignment="center"):
                name, doubt = printable(reference.name), intake.doubts.get(reference.sha256)
                st.text(f"{name}: {doubt}" if doubt else name, width="stretch")
                key = f"remove_{reference.sha256}"
                st.button("Remove", key=key, on_click=_remove, args=(upload, reference.sha256))
    return any(intake.doubts.get(reference.sha256) for reference in upload.references)


def _remove(upload: Upload, sha256: str) -> None:
    upload.references[:] = [held for held in upload.references if held.sha256 != sha256]


def _add_next(upload: Upload, intake: _Intake) -> None:
    """The worker notes the outcome, so that a click in the meantime does not lose it."""
    if not intake.waiting:
        return
    name, data = intake.waiting.pop(0)
    try:
        photo = _opened(upload, data)
    except PhotoError as error:
        intake.left_out[name] = str(error)
        return
    intake.doubts[photo.sha256] = _doubt(upload, data, photo)
    upload.references.append(HeldPhoto(name, data, photo))


def _opened(upload: Upload, data: bytes) -> Photo:
    """Raises `PhotoError` if the file cannot be one more reference."""
    kept = upload.references
    if len(kept) >= MAX_REFERENCES:
        raise PhotoError(f"There are {MAX_REFERENCES} reference photos already.")
    photo = load_photo(data)
    if photo.sha256 in (held.sha256 for held in (upload, *kept)):
        raise PhotoError("It is the photo under test, or was added before.")
    pixels = photo.width * photo.height + sum(held.width * held.height for held in kept)
    if pixels > MAX_PIXELS or len(data) + sum(len(held.data) for held in kept) > MAX_BYTES:
        raise PhotoError(
            f"Reference photos may have {MAX_PIXELS // 10**6} megapixels and "
            f"{MAX_BYTES // 10**6} MB together."
        )
    require_reference(photo, upload.photo)
    if not has_trace(photo):
        raise PhotoError("It is oversaturated nearly everywhere, so it has no camera trace.")
    return photo


def _doubt(upload: Upload, data: bytes, photo: Photo) -> str:
    theirs, ours = (camera(read_metadata(file)) for file in (data, upload.data))
    if theirs and ours and theirs.casefold() != ours.casefold():
        return paper_wording.other_camera(printable(theirs), printable(ours))
    sign = mismatch(photo, upload.photo)
    return paper_wording.MISMATCHES[sign] if sign else ""
