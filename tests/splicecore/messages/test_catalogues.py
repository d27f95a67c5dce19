"""The code and the catalogues agree, without running the line that words each message."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from splicecore.messages.catalogues import catalogues, read_catalogue

ROOT = Path(__file__).parents[3]
TOPICS = sorted(catalogues("en"))
ENTRIES = [(topic, entry) for topic in TOPICS for entry in read_catalogue("en", topic).body]
MESSAGES = {entry.id.name: entry for _, entry in ENTRIES if isinstance(entry, ftl.Message)}
FILES = [
    ROOT / "app.py",
    *(p for f in ("splicecore", "ui", "pages") for p in (ROOT / f).rglob("*")),
]
NODES = [
    node
    for path in FILES
    if path.suffix == ".py"
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
TEMPLATES = "".join(
    path.read_text(encoding="utf-8") for path in FILES if path.suffix in (".html", ".js")
)


class References(Visitor):
    def __init__(self, message):
        self.placeholders, self.messages = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.placeholders.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)
        self.placeholders |= References(MESSAGES[node.id.name]).placeholders


def calls():
    for node in NODES:
        is_wording = isinstance(node, ast.Call) and ast.unparse(node.func) in ("say", "Message")
        if is_wording and isinstance(node.args[0], ast.Constant):
            yield node.args[0].value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_catalogue_parses_and_holds_each_of_its_own_keys_once(topic):
    entries = [entry for own, entry in ENTRIES if own == topic]
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    keys = [entry.id.name for entry in entries if isinstance(entry, ftl.Message)]
    assert not [key for key in keys if not key.startswith(f"{topic}-") or keys.count(key) > 1]


def test_every_key_in_the_code_has_a_message():
    keys = {key for key, _ in calls()} | set(re.findall(r'say\("([\w-]+)"\s*[,)]', TEMPLATES))
    assert not keys - set(MESSAGES)


def test_the_code_gives_each_message_its_placeholders():
    wrong = [
        key
        for key, given in calls()
        if key in MESSAGES and None not in given and given != References(MESSAGES[key]).placeholders
    ]
    assert not wrong


def test_every_message_is_used():
    used = {node.value for node in NODES if isinstance(node, ast.Constant)}
    used |= set(re.findall(r'"([\w-]+)"', TEMPLATES))
    used |= {key for message in MESSAGES.values() for key in References(message).messages}
    patterns = [
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
        and re.match(r"f.(\w+-|\{\w+(\.\w+)?\}-\w)", ast.unparse(node))
    ]
    patterns += [f"{start}.+" for start in re.findall(r'say\("([\w-]+)" ~', TEMPLATES)]
    unused = [key for key in set(MESSAGES) - used if not re.fullmatch("|".join(patterns), key)]
    assert not unused
