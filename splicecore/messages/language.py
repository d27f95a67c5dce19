"""The language that messages are worded in."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "de": "Deutsch",
    "uk": "Українська",
    "ar": "العربية",
}
"""Each by its own name."""
PSEUDO = "pseudo"
"""English with every letter accented, so that words from outside the catalogues stand out."""

VARIABLE = "SPLICECHECK_LANGUAGE"
"""Sets the language of a whole process, and of those that it starts."""

_language: ContextVar[str | None] = ContextVar("language", default=None)
_reader: Callable[[str | None], str | None] | None = None


def current_language() -> str:
    default = os.environ.get(VARIABLE)
    return _language.get() or (_reader(default) if _reader else default) or ENGLISH


def follow(reader: Callable[[str | None], str | None]) -> None:
    """For a server: `reader` gets the process's language, and gives that of whoever is served."""
    global _reader
    _reader = reader


def is_right_to_left() -> bool:
    return current_language() == "ar"


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word this thread's messages in `language` for a while."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)
