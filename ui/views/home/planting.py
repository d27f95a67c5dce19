"""Home's section on what "nothing found" is worth for this photo."""

import streamlit as st

from splicecore.base.errors import PhotoError
from splicecore.checking.finding import Finding
from splicecore.messages import Message, percent, say
from splicecore.synthesis.planting import Trial, outlook, planting_test
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.state import additions_to
from ui.widgets.picture import show_picture


def offer_planting_test(opened: OpenPhoto, finding: Finding) -> None:
    key = "planting", additions_to(opened).panels
    trials = results_of(opened).get(key, say("planting-running"), _trials, opened, finding)
    if isinstance(trials, Message):
        st.markdown(str(trials))
        return
    found = sum(trial.found for trial in trials)
    count = say("planting-count", found=found, total=len(trials))
    st.markdown(f"**{count}** {outlook(found)}")
    picture, words = st.columns(2, gap="medium")
    with picture:
        show_picture(
            "planting_picture",
            say("planting-picture"),
            opened.area,
            opened.backdrop,
            outline="".join(layers.box_outline(trial.box) for trial in trials),
            numbers=[(number, *trial.box[:2]) for number, trial in enumerate(trials, 1)],
        )
        st.caption(say("planting-caption"))
    with words:
        results = ["planting-found" if trial.found else "planting-missed" for trial in trials]
        columns = {
            say("planting-patch"): [str(number) for number, _ in enumerate(trials, 1)],
            say("planting-size"): [str(percent(trial.share)) for trial in trials],
            say("planting-result"): [say(result) for result in results],
        }
        st.table(columns, width="content")
        st.caption(say("planting-method"))


def _trials(opened: OpenPhoto, finding: Finding) -> list[Trial] | Message:
    try:
        return planting_test(opened.photo, opened.data, finding)
    except PhotoError as error:
        return error.message
