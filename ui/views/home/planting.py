"""Home's section on what "nothing found" is worth for this photo."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.reporting import wording
from splicecore.synthesis.planting import MAX_PIXELS, SHARES, Outcome, Trial, planting_test
from ui import layers
from ui.session.state import Upload
from ui.widgets.picture import show_picture

_OUTCOMES: dict[Outcome, str] = {
    "found": "Found",
    "missed": "Missed",
    "spoiled": "Not counted: the control was flagged too",
}


def offer_planting_test(upload: Upload) -> None:
    trials = upload.results.get("planting", "Planting test patches", _trials, upload)
    if isinstance(trials, str):
        st.markdown(trials)
        return
    found = sum(trial.outcome == "found" for trial in trials)
    st.markdown(
        f"**The check found {found} of {len(trials)} patches that we planted in copies of this "
        f"photo.** {_meaning(found)}"
    )
    picture, words = st.columns(2, gap="medium")
    with picture:
        show_picture(
            "planting_picture",
            "The places of the test patches",
            upload.area,
            upload.backdrop,
            outline="".join(layers.box_outline(trial.box) for trial in trials),
            numbers=[(number, *trial.box[:2]) for number, trial in enumerate(trials, 1)],
        )
        st.caption("Where the test patches went, one at a time. These boxes are not findings.")
    with words:
        rows = (
            f"| {number} | {wording.percent(trial.share)} | {_OUTCOMES[trial.outcome]} |"
            for number, trial in enumerate(trials, 1)
        )
        st.markdown("\n".join(["| Patch | Size | Result |", "| --- | --- | --- |", *rows]))
        st.caption(
            "Each patch comes from another photo, and the copy is saved as this file was. As a "
            "control, a piece of the photo itself is pasted in the same place and saved alike; "
            "a find counts only if the control passes. A splice is harder to find than these if "
            "it is smaller, or if the photo was shrunk or saved again after it."
        )
        if upload.width * upload.height > MAX_PIXELS:
            st.caption(f"To save time, each test ran on {MAX_PIXELS // 10**6} megapixels of it.")


def _meaning(found: int) -> str:
    if found >= len(SHARES) - 1:
        return "A fresh splice of this size would probably show here."
    if found > 1:
        return "A splice might show here or might not, so “nothing found” says little."
    return "A splice would probably not show here, so “nothing found” says almost nothing."


def _trials(upload: Upload) -> list[Trial] | str:
    try:
        return planting_test(upload.photo, upload.data)
    except PhotoError as error:
        return str(error)
