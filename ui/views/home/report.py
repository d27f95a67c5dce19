"""Home's section that makes the report."""

import uuid

import streamlit as st

from splicecore.base.scoremap import ScoreMap
from splicecore.detector.finding import Finding
from splicecore.reporting.report import render_report
from ui.session import work
from ui.session.state import Upload

# Presses the download button as soon as it is there. The id makes each run's script a new one.
_START_DOWNLOAD = """<script>/* %s */
(function press(tries) {
  const button = document.querySelector(".st-key-report_file button");
  if (button) button.click();
  else if (tries) setTimeout(press, 100, tries - 1);
})(100);
</script>"""


def offer_report(upload: Upload, finding: Finding, box_map: ScoreMap | None) -> None:
    box = (upload.box, box_map) if upload.box and box_map else None
    st.markdown(
        f"One file with the verdict, the maps, {'your box, ' if box else ''}the file facts and "
        "the error rates. It opens in any browser, offline, and prints to PDF. "
        "It contains a reduced copy of the photo, and any caption and names that the file holds."
    )
    comparison = upload.comparison
    notes = st.text_area(
        "Your notes (optional)",
        placeholder="Where the photo came from, whom you asked, what else you checked",
        max_chars=10_000,
        key=f"report_notes_{upload.key}",
        persist_state="session",
    )
    with_location = st.checkbox(
        "Include the photo's location",
        help="Left out unless you ask for it, because it can give a source away.",
        key=f"report_location_{upload.key}",
        persist_state="session",
    )
    with_thumbnails = st.checkbox(
        "Include the thumbnails in the file",
        help="Left out unless you ask for them, because they can show what was cropped out.",
        key=f"report_thumbnails_{upload.key}",
        persist_state="session",
    )
    if comparison and not st.checkbox(
        "Include the comparison with the other copy",
        value=True,
        help="It shows that copy and its name. A thumbnail's picture needs the box above too.",
        key=f"report_comparison_{upload.key}",
        persist_state="session",
    ):
        comparison = None
    # A download button would race with the notes, which are sent only as the field loses focus.
    # A plain button's click arrives together with them.
    if not st.button("Download the report", type="primary"):
        return

    def make() -> bytes:
        return render_report(
            upload.name,
            upload.data,
            upload.photo,
            finding,
            box=box,
            comparison=comparison,
            notes=notes,
            with_location=with_location,
            with_thumbnails=with_thumbnails,
        )

    page = work.run("Making the report", make)
    name = f"{upload.stem}-report.html"
    st.download_button(
        "Not saved? Try again", page, name, "text/html", "report_file", on_click="ignore"
    )
    st.html(_START_DOWNLOAD % uuid.uuid4().hex, unsafe_allow_javascript=True)
