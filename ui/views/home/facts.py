"""Home's section on what the file says about itself."""

import html

import streamlit as st

from splicecore.provenance.facts import METADATA_CAVEAT, THUMBNAIL_HINT, FileFacts, read_facts
from splicecore.reporting import overlay
from ui.session.state import Upload

_PICTURE_SIDE = 480
_STYLE = """<style>
.file-facts { border-collapse: collapse; width: 100%; }
.file-facts th, .file-facts td {
  border-bottom: 1px solid #dcdfe2; padding: 0.35rem 0.75rem 0.35rem 0;
  text-align: left; vertical-align: top;
}
.file-facts th { font-weight: 600; width: 28%; }
.file-facts td { overflow-wrap: anywhere; }
</style>"""


def show_facts(upload: Upload) -> None:
    facts, photo_uri = upload.results.get("facts", "Reading the file's metadata", _read, upload)
    # Streamlit's own tables would read metadata as Markdown, or cut a long value short.
    rows = "".join(
        f'<tr><th scope="row">{label}</th><td>{html.escape(value)}</td></tr>'
        for label, value in facts.rows(with_location=True)
    )
    st.html(f'{_STYLE}<table class="file-facts">{rows}</table>')
    st.caption(METADATA_CAVEAT)
    if facts.thumbnail is None:
        st.caption("The file has no embedded thumbnail to compare the photo with.")
        return
    with st.container(width=2 * _PICTURE_SIDE):
        left, right = st.columns(2)
        left.image(photo_uri, "The photo", width="stretch")
        caption = f"The thumbnail embedded in the file. {THUMBNAIL_HINT}"
        right.image(overlay.jpeg_uri(overlay.jpeg(facts.thumbnail)), caption, width="stretch")


def _read(upload: Upload) -> tuple[FileFacts, str]:
    photo = upload.photo
    small = overlay.jpeg(overlay.preview(photo, _PICTURE_SIDE))
    return read_facts(upload.data, photo), overlay.jpeg_uri(small)
