"""Home's section on what "nothing found" is worth for this photo."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.checking.finding import Finding
from splicecore.rendering import wording
from splicecore.synthesis.planting import Trial, outlook, planting_test
from ui import layers
from ui.session import analyses
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.state import additions_to
from ui.widgets.picture import show_picture

_RESULTS = {True: "Found", False: "Missed"}


def offer_planting_test(opened: OpenPhoto) -> None:
    key, finding = ("planting", additions_to(opened).panels), analyses.finding(opened)
    trials = results_of(opened).get(key, "Planting test patches", _trials, opened, finding)
    if isinstance(trials, str):
        st.markdown(trials)
        return
    found = sum(trial.found for trial in trials)
    st.markdown(
        f"**The check found {found} of {len(trials)} patches that we planted in copies of this "
        f"photo.** {outlook(found)}"
    )
    picture, words = st.columns(2, gap="medium")
    with picture:
        show_picture(
            "planting_picture",
            "The places of the test patches",
            opened.area,
            opened.backdrop,
            outline="".join(layers.box_outline(trial.box) for trial in trials),
            numbers=[(number, *trial.box[:2]) for number, trial in enumerate(trials, 1)],
        )
        st.caption("Where the test patches went, one at a time. These boxes are not findings.")
    with words:
        rows = (
            f"| {number} | {wording.percent(trial.share)} | {_RESULTS[trial.found]} |"
            for number, trial in enumerate(trials, 1)
        )
        st.markdown("\n".join(["| Patch | Size | Result |", "| --- | --- | --- |", *rows]))
        st.caption(
            "Each patch blends in detail from another photo. The whole copy then goes "
            "through every save that this file shows, and gets the same check. A skilled forger "
            "can do better than these patches, and shrinking a photo afterwards hides more."
        )


def _trials(opened: OpenPhoto, finding: Finding) -> list[Trial] | str:
    try:
        return planting_test(opened.photo, opened.data, finding)
    except PhotoError as error:
        return str(error)
