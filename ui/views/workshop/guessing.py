"""The guess-first round: judge each example by eye, then see the truth and the maps."""

import functools
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import streamlit as st

from splicecore.base.geometry import Box
from splicecore.imaging.loading import load_photo
from splicecore.messages import Message, say
from splicecore.rendering import wording
from splicecore.synthesis.examples import Example, load_examples
from ui.session.page_work import PageWork
from ui.session.results import results_of
from ui.session.state import forget, kept
from ui.views.workshop.exhibit import Exhibit, exhibit_of, preview_of
from ui.widgets.picture import show_picture
from ui.widgets.scrolling import scroll_to_top

_GUESSES = {True: Message("workshop-edited"), False: Message("workshop-untouched")}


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
        st.session_state["is_new_turn"] = True


def show_guessing_round() -> None:
    # The answer to the other two lies in a second file or in a label, where no eye can find it.
    examples = [one for one in load_examples() if one.kind not in ("two_copies", "ai_label")]
    play = kept(Round)
    with st.container(key="unseen_new_turn"):
        if st.session_state.pop("is_new_turn", False):
            scroll_to_top()
    if play.turn == len(examples):
        _show_score(examples, play)
        return
    example = examples[play.turn]
    title = say("workshop-turn", number=play.turn + 1, total=len(examples), title=example.title)
    st.subheader(title, anchor=False)
    if example.key in play.guesses:
        _reveal(example, play, len(examples))
    else:
        _ask(example, play)


def _ask(example: Example, play: Round) -> None:
    st.markdown(say("workshop-question"))
    with st.container(horizontal=True):
        for guess, label in _GUESSES.items():
            st.button(str(label), on_click=play.guesses.update, args=({example.key: guess},))
    with st.columns([2, 1])[0]:
        show_picture("question", example.title, *_question(example))


def _reveal(example: Example, play: Round, turns: int) -> None:
    is_right = play.guesses[example.key] == example.spliced
    mark = say("workshop-right" if is_right else "workshop-wrong")
    truth, words = st.columns(2)
    words.info(f"**{mark} {example.truth}** {example.lesson}")
    maps = st.container()
    finished = len(play.guesses) == turns
    label, turn = ("workshop-to-score", turns) if finished else ("workshop-next", play.turn + 1)
    st.html(Path(__file__).with_suffix(".css"))
    with st.container(key="onwards"):
        st.button(say(label), type="primary", on_click=play.go_to, args=(turn,))
    with truth:
        exhibit = _exhibit(example)
        is_redrawn = example.kind == "redrawn"  # As a whole, so no outline or map has a lesson.
        if is_redrawn:
            show_picture("truth", example.title, *_question(example))
        else:
            exhibit.show_truth()
    with words:
        exhibit.show_answer()
    with maps:
        if not is_redrawn:
            exhibit.show_maps(st.columns(3))
        st.caption(example.credit)


def _show_score(examples: list[Example], play: Round) -> None:
    right = sum(play.guesses[example.key] == example.spliced for example in examples)
    st.subheader(say("workshop-score", right=right, total=len(examples)), anchor=False)
    answers = [_exhibit(example).case.answer for example in examples]
    with st.container(key="score", gap="xsmall"):
        for turn, (example, answer) in enumerate(zip(examples, answers, strict=True)):
            with st.container(border=True, horizontal=True, vertical_alignment="center"):
                st.button(example.title, on_click=play.go_to, args=(turn,), width=220)
                truth, guess = _GUESSES[example.spliced], _GUESSES[play.guesses[example.key]]
                st.markdown(say("workshop-score-truth", answer=truth), width=135)
                st.markdown(say("workshop-score-you", answer=guess), width=135)
                st.markdown(say("workshop-score-check", answer=wording.label(answer)), width=220)
    st.markdown(say("workshop-score-note"))
    st.button(say("workshop-again"), on_click=forget, args=(Round,))


def _exhibit(example: Example) -> Exhibit:
    return results_of().get(example, say("workshop-checking"), _shared_exhibit, example)


@functools.cache
def _question(example: Example) -> tuple[Box, str]:
    return preview_of(load_photo(example.path))


@functools.cache
def _shared_exhibit(example: Example) -> Exhibit:
    """The examples are nobody's own, so a whole room shares one run of the detectors."""
    photo, truth = load_photo(example.path), example.true_mask()
    return exhibit_of(photo, np.zeros(photo.rgb.shape[:2], bool) if truth is None else truth)
