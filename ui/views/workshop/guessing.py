"""The guess-first round: judge each example by eye, then see the truth and the maps."""

import functools
from typing import cast

import numpy as np
import streamlit as st

from splicecore.imaging.loading import load_photo
from splicecore.reporting import wording
from splicecore.synthesis.examples import Example, load_examples
from ui.session.state import visitor_results
from ui.views.workshop.evidence import Evidence, gather, show_evidence
from ui.widgets.picture import show_picture

_ANSWERS = {True: "Spliced", False: "Untouched"}


def show_guessing_round() -> None:
    examples = load_examples()
    guesses = cast(dict[str, bool], st.session_state.setdefault("guesses", {}))
    turn = st.session_state.setdefault("turn", 0)
    if turn >= len(examples):
        _show_tally(examples, guesses)
        return
    example = examples[turn]
    st.subheader(f"Photo {turn + 1} of {len(examples)}: {example.title}", anchor=False)
    if example.key in guesses:
        _reveal(example, guesses[example.key], turn + 1, last=example == examples[-1])
    else:
        _ask(example, guesses)


def _ask(example: Example, guesses: dict[str, bool]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("Was part of this photo pasted in?", width="content")
        for guess, label in _ANSWERS.items():
            st.button(label, on_click=guesses.update, args=({example.key: guess},))
    evidence = _evidence(example)
    with st.columns([2, 1])[0]:
        show_picture("question", example.title, evidence.area, evidence.photo)


def _reveal(example: Example, guess: bool, next_turn: int, last: bool) -> None:
    mark = "You were right" if guess == example.spliced else "Not so"
    st.info(f"**{mark}: it is {_ANSWERS[example.spliced].lower()}.** {example.lesson}")
    label = "See your score" if last else "Next photo"
    st.button(label, type="primary", on_click=st.session_state.update, args=({"turn": next_turn},))
    show_evidence(_evidence(example))
    st.caption(example.credit)


def _show_tally(examples: list[Example], guesses: dict[str, bool]) -> None:
    right = sum(guesses[example.key] == example.spliced for example in examples)
    st.subheader(f"You got {right} of {len(examples)} right", anchor=False)
    rows = (
        f"| {example.title} | {_ANSWERS[example.spliced]} | {_ANSWERS[guesses[example.key]]} | "
        f"{wording.VERDICT_LABELS[_evidence(example).verdict]} |"
        for example in examples
    )
    st.markdown("\n".join(["| Photo | Truth | You | The check |", "|---|---|---|---|", *rows]))
    st.markdown(
        "Neither the eye nor the check is proof. These photos were chosen to teach, so they say "
        f"nothing of how often either is right. {wording.BLIND_SPOTS}"
    )
    st.button("Start again", on_click=st.session_state.update, args=({"turn": 0, "guesses": {}},))


def _evidence(example: Example) -> Evidence:
    return visitor_results().get(example, "Running the detectors", _gathered, example)


@functools.cache
def _gathered(example: Example) -> Evidence:
    """The examples are nobody's own, so a whole room shares one run of the detectors."""
    photo, truth = load_photo(example.path), example.true_mask()
    return gather(photo, np.zeros(photo.rgb.shape[:2], bool) if truth is None else truth)
