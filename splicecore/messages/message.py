"""A code with its numbers, which becomes a sentence only where someone reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TypeAlias

from splicecore.messages.language import current_language

Value: TypeAlias = "str | float | date | Message | Sequence[str | int | Message]"
"""Text stays as it is. Numbers, dates and lists ("1, 2 and 4") follow the language."""


@dataclass(frozen=True, init=False)
class Message:
    key: str
    values: Mapping[str, Value] = field(hash=False)

    def __init__(self, key: str, /, **values: Value) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", values)

    def __str__(self) -> str:
        # Fluent takes a tenth of a second to import, which a program that reads codes can save.
        from splicecore.messages.catalogues import worded

        return worded(self.key, self.values, current_language())


def say(key: str, /, **values: Value) -> str:
    """The sentence under `key`, in the current language."""
    return str(Message(key, **values))


def percent(share: float) -> Message:
    """A share of 0 to 1 in whole per cent, which never rounds a little to none."""
    if 0 < share <= 0.005:
        return Message("units-under-one-percent")
    return Message("units-percent", share=share)
