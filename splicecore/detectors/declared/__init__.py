"""What a file says of its own making, and the standing of its Content Credentials."""

from collections.abc import Iterator

from splicecore.detectors.contract import Detector, Evidence, Sign, Subject
from splicecore.messages import Message
from splicecore.provenance import wording
from splicecore.provenance.statements import Kind, Statement

_SIGNS: dict[Kind, Sign] = {"generated": "ai", "ai_edited": "ai", "composite": "editing"}


def examine(subject: Subject) -> Iterator[Evidence]:
    origin = subject.origin
    if origin.statement:
        yield _of_statement(origin.statement)
    if remark := wording.credentials_remark(origin):
        title = Message("declared-credentials", status=origin.credentials.status)
        caveat = Message("declared-credentials-caveat")
        yield Evidence("credentials", None, title, remark, caveat)


def _of_statement(statement: Statement) -> Evidence:
    kind, sign = statement.kind, _SIGNS.get(statement.kind)
    is_capture = kind == "screen_capture"
    return Evidence(
        "label" if sign else "origin",
        sign,
        Message("declared-title"),
        wording.headline(statement),
        Message("declared-caveat", signature=statement.signature),
        short_caveat=Message("declared-short-caveat", signature=statement.signature),
        details=(Message("declared-capture"),) if is_capture else wording.makers(statement),
        published=None if is_capture else Message("declared-published", kind=kind),
    )


DETECTOR = Detector("declared", examine)
