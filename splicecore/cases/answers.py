"""The five answers."""

from typing import Literal

Answer = Literal["signs_of_ai", "signs_of_editing", "nothing_found", "cannot_tell", "cannot_assess"]

ANSWER_TO: dict[str, Answer] = {"ai": "signs_of_ai", "editing": "signs_of_editing"}
"""What each kind of sign leads to, the weightier first."""
