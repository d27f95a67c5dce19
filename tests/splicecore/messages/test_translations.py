"""Each language has every message of the English catalogues, with the same placeholders."""

import re

import pytest
from babel import Locale
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from splicecore.messages.catalogues import catalogues, read_catalogue
from splicecore.messages.language import LANGUAGES

PLURALS = {"zero", "one", "two", "few", "many", "other"}
pytestmark = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])


class Outline(Visitor):
    """What the code relies on in a message. Plural forms are the language's own affair."""

    def __init__(self, message):
        self.parts, self.plurals = set(), []
        self.visit(message.value)

    def visit_VariableReference(self, node):
        self.parts.add(f"${node.id.name}")

    def visit_MessageReference(self, node):
        self.parts.add(node.id.name)

    def visit_FunctionReference(self, node):
        self.parts.add(f"{node.id.name}()")
        self.generic_visit(node)

    def visit_TextElement(self, node):
        self.parts |= set(re.findall(r"\*\*|`|(?<![\w-])--[a-z][a-z-]+", node.value))

    def visit_SelectExpression(self, node):
        keys = {getattr(each.key, "name", None) for each in node.variants} - {None}
        self.parts |= {f"[{key}]" for key in keys - PLURALS}
        if "one" in keys:
            self.plurals.append(keys)
        self.generic_visit(node)


def messages(language):
    entries = [e for topic in catalogues(language) for e in read_catalogue(language, topic).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return {entry.id.name: Outline(entry) for entry in entries if isinstance(entry, ast.Message)}


def test_no_message_is_missing_and_none_is_left_over(language):
    english, own = messages("en"), messages(language)
    assert (sorted(english.keys() - own), sorted(own.keys() - english)) == ([], [])


def test_no_placeholder_or_choice_is_changed(language):
    english = messages("en")
    changed = {
        key: own.parts ^ english[key].parts
        for key, own in messages(language).items()
        if key in english and own.parts != english[key].parts
    }
    assert changed == {}


def test_a_count_has_the_forms_that_the_language_needs(language):
    plural = Locale(language).plural_form
    needed = {plural(count) for count in range(1, 200)} - {"many", "other"}
    lacking = [
        key for key, own in messages(language).items() if any(needed - keys for keys in own.plurals)
    ]
    assert lacking == []
