"""Reads the catalogues, each when it is first needed, and fills in their placeholders."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from numbers import Integral, Real
from pathlib import Path
from string import ascii_letters
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from splicecore.messages.language import ENGLISH, PSEUDO

_FOLDER = Path(__file__).parent

# The pseudo-locale borrows Greek dates and lists, whose plural forms are those of English.
_LOCALES = {ENGLISH: "en_GB", PSEUDO: "el"}
_ACCENTS = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


class MessageError(Exception):
    """The code and a catalogue disagree on a key or a placeholder."""


def worded(key: str, values: Mapping[str, object], language: str) -> str:
    bundle = _bundle(language, key.partition("-")[0])
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    if pattern is None and language != ENGLISH:  # A detector may be newer than its translations.
        return worded(key, values, ENGLISH)
    if pattern is None:
        raise MessageError(f"The {language} catalogues lack {key}.")
    arguments = {name: _argument(value, bundle.locales[0]) for name, value in values.items()}
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise MessageError(f"{key} cannot be worded in {language}: {errors[0]}")
    return str(text)


def catalogues(language: str) -> dict[str, Path]:
    """The files by their topic. A detector keeps its own in its folder, which names the topic."""
    shared = {path.stem: path for path in _FOLDER.glob(f"{language}/*.ftl")}
    detectors = _FOLDER.with_name("detectors")
    return shared | {path.parent.name: path for path in detectors.glob(f"*/{language}.ftl")}


def read_catalogue(language: str, topic: str) -> ast.Resource:
    path = catalogues(language).get(topic)
    return FluentParser(with_spans=False).parse(path.read_text("utf-8") if path else "")


@cache
def _bundle(language: str, topic: str) -> FluentBundle:
    catalogue = read_catalogue(ENGLISH if language == PSEUDO else language, topic)
    if language == PSEUDO:
        _Accenting().visit(catalogue)
    bundle = FluentBundle([_LOCALES.get(language, language)], use_isolating=False)
    bundle.add_resource(catalogue)
    return bundle


def _argument(value: object, locale: str) -> Any:
    match value:
        case bool():
            return "yes" if value else "no"
        case Integral():  # Most are pixels. NUMBER($n, useGrouping: 1) separates the thousands.
            return fluent_number(int(value), useGrouping=False)
        case Real():
            return float(value)
        case list() | tuple():
            return format_list([str(each) for each in value], locale=locale)
        case date():
            return value
        case _:
            return str(value)


class _Accenting(Visitor):
    def visit_TextElement(self, text: ast.TextElement) -> None:
        text.value = text.value.translate(_ACCENTS)
