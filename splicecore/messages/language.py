"""The language that messages are worded in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENGLISH = "en"
PSEUDO = "pseudo"
"""English with every letter accented, so that words from outside the catalogues stand out."""

_language = ContextVar("language", default=os.environ.get("SPLICECHECK_LANGUAGE") or ENGLISH)


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word this thread's messages in `language` for a while."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)
