"""Other photos from the same camera, for the box's model to learn from."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.imaging.loading import MAX_BYTES, load_photo
from ui.session import work
from ui.session.held_photo import HeldPhoto
from ui.session.state import Upload
from ui.widgets.uploader import NamedBytes, inbox

MAX_REFERENCES = 10
MAX_PIXELS = 130_000_000


def offer_references(upload: Upload) -> None:
    with st.expander("Learn from other photos of the same camera", key="references"):
        st.caption(
            f"Add up to {MAX_REFERENCES} untouched photos from the same camera, of the same size "
            "and quality. The box is then compared with them, not with the rest of this photo. "
            "With photos from another camera, or copies saved differently, any box may differ."
        )
        key = f"references_{upload.key}"
        waiting: list[NamedBytes] = st.session_state.setdefault("references_waiting", [])
        inbox("Reference photos", key, waiting.extend, several=True, visibility="collapsed")
        while waiting:
            name, data = waiting[0]
            if problem := work.run("Opening a reference photo", _add, upload, name, data):
                st.text(f"{printable(name)} was left out. {problem}")
            del waiting[0]
        if upload.references:
            st.text("\n".join(printable(reference.name) for reference in upload.references))
            st.button("Remove the reference photos", on_click=upload.references.clear)


def _add(upload: Upload, name: str, data: bytes) -> str | None:
    """Add one reference photo, or say why not."""
    kept = upload.references
    if len(kept) >= MAX_REFERENCES:
        return f"There are {MAX_REFERENCES} reference photos already."
    try:
        photo = load_photo(data)
    except PhotoError as error:
        return str(error)
    if photo.sha256 in (held.sha256 for held in (upload, *kept)):
        return "It is the photo under test, or was added before."
    pixels = photo.width * photo.height + sum(held.width * held.height for held in kept)
    if pixels > MAX_PIXELS or len(data) + sum(len(held.data) for held in kept) > MAX_BYTES:
        return (
            f"Reference photos may have {MAX_PIXELS // 10**6} megapixels and "
            f"{MAX_BYTES // 10**6} MB together."
        )
    kept.append(HeldPhoto(name, data, photo))
    return None
