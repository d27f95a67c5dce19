"""The guess-first round: judge each example by eye, then see the truth and the maps."""

import functools
from dataclasses import dataclass, field

import numpy as np
import streamlit as st

from splicecore.base.geometry import Box
from splicecore.imaging.loading import load_photo
from splicecore.rendering import wording
from splicecore.synthesis.examples import Example, load_examples
from ui.session.page_work import PageWork
from ui.session.results import results_of
from ui.session.state import forget, kept
from ui.views.workshop.evidence import Evidence, gather, preview_layer, show_maps, show_verdict
from ui.widgets.picture import show_picture

_GUESSES = {True: "Edited", False: "Untouched"}


@dataclass
class Round(PageWork):
    turn: int = 0
    """Which photo is on the screen. One past the last is the score."""
    guesses: dict[str, bool] = field(default_factory=dict)
    """By the example's key: whether the visitor took it for edited."""

    def __bool__(self) -> bool:
        return bool(self.guesses)

    def go_to(self, turn: int) -> None:
        self.turn = turn


def show_guessing_round() -> None:
    # The answer to the other two lies in a second file or in a label, where no eye can find it.
    examples = [one for one in load_examples() if one.kind not in ("two_copies", "ai_label")]
    play = kept(Round)
    if play.turn == len(examples):
        _show_score(examples, play)
        return
    example = examples[play.turn]
    st.subheader(f"Photo {play.turn + 1} of {len(examples)}: {example.title}", anchor=False)
    if example.key in play.guesses:
        _reveal(example, play, len(examples))
    else:
        _ask(example, play)


def _ask(example: Example, play: Round) -> None:
    st.markdown("Was part of this photo pasted in or cloned?")
    with st.container(horizontal=True):
        for guess, label in _GUESSES.items():
            st.button(label, on_click=play.guesses.update, args=({example.key: guess},))
    with st.columns([2, 1])[0]:
        show_picture("question", example.title, *_question(example))


def _reveal(example: Example, play: Round, turns: int) -> None:
    is_right = play.guesses[example.key] == example.spliced
    mark = "You were right." if is_right else "You guessed wrong."
    st.info(f"**{mark} {example.truth}** {example.lesson}")
    finished = len(play.guesses) == turns
    label, turn = ("See your score", turns) if finished else ("Next photo", play.turn + 1)
    st.button(label, type="primary", on_click=play.go_to, args=(turn,))
    evidence = _evidence(example)
    show_verdict(evidence)
    show_maps(evidence)
    st.caption(example.credit)


def _show_score(examples: list[Example], play: Round) -> None:
    right = sum(play.guesses[example.key] == example.spliced for example in examples)
    st.subheader(f"You got {right} of {len(examples)} right", anchor=False)
    answers = [_evidence(example).answer for example in examples]
    with st.container(key="score", gap="xsmall"):
        for turn, (example, answer) in enumerate(zip(examples, answers, strict=True)):
            with st.container(border=True, horizontal=True, vertical_alignment="center"):
                st.button(example.title, on_click=play.go_to, args=(turn,), width=220)
                st.markdown(f"Truth: **{_GUESSES[example.spliced]}**", width=135)
                st.markdown(f"You: **{_GUESSES[play.guesses[example.key]]}**", width=135)
                st.markdown(f"The check: **{wording.ANSWER_LABELS[answer]}**", width=220)
    st.markdown(
        "Click a photo's name to see it again. Neither the eye nor the check is proof. These "
        "photos were chosen to teach, so they say nothing of how often either is right. "
        f"{wording.BLIND_SPOTS}"
    )
    st.button("Start again", on_click=forget, args=(Round,))


def _evidence(example: Example) -> Evidence:
    return results_of().get(example, "Checking the photo", _gathered, example)


@functools.cache
def _question(example: Example) -> tuple[Box, str]:
    photo = load_photo(example.path)
    return Box(0, 0, photo.width, photo.height), preview_layer(photo)


@functools.cache
def _gathered(example: Example) -> Evidence:
    """The examples are nobody's own, so a whole room shares one run of the detectors."""
    photo, truth = load_photo(example.path), example.true_mask()
    return gather(photo, np.zeros(photo.rgb.shape[:2], bool) if truth is None else truth)
