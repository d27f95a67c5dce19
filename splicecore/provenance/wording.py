"""The messages on what a file declares of its own making. None of them can name a source."""

import functools

from splicecore.messages import Message
from splicecore.provenance.credentials import Credentials
from splicecore.provenance.discretion import is_product_name
from splicecore.provenance.history import ingredients
from splicecore.provenance.origin import Origin
from splicecore.provenance.statements import Statement
from splicecore.provenance.validation import Standing


def headline(statement: Statement) -> Message:
    return Message(f"origin-headline-{statement.kind}")


def signature(statement: Statement) -> Message:
    """Whether the statement is signed, and what the signature is worth."""
    return Message(f"origin-signature-{statement.signature}")


def makers(statement: Statement) -> tuple[Message, ...]:
    """The tool and the signer, as far as they name no source."""
    shown = statement.discreet()
    tool = Message("origin-summary-tool", tool=shown.tool) if shown.tool else None
    signer = Message("origin-summary-signer", signer=shown.signer) if shown.signer else None
    return tuple(filter(None, (tool, signer)))


def summary(statement: Statement) -> tuple[Message, ...]:
    """The statement for a table or a terminal."""
    return headline(statement), signature(statement), *makers(statement)


def credentials_remark(origin: Origin) -> Message | None:
    """Their standing, unless there are none or the statement's signature says it all."""
    credentials, statement = origin.credentials, origin.statement
    told_already = statement and statement.signature == credentials.status
    is_news = credentials.status != "absent" and not told_already
    if is_news or credentials.standing.fault or _has_broken_ingredient(credentials):
        return Message("credentials-remark", status=status(credentials))
    return None


def no_label(origin: Origin) -> Message | None:
    """What must be said of a file with no AI label."""
    if origin.statement and origin.statement.involves_ai:
        return None
    credentials = origin.credentials
    unread = credentials.status != "absent" and credentials.manifest is None
    is_partial = unread or origin.metadata.text_is_damaged
    return Message("origin-no-label-read" if is_partial else "origin-no-label")


def status(credentials: Credentials) -> Message:
    """Their standing with its reason, and a warning if an ingredient's are broken."""
    return _in_turn(
        Message(f"credentials-status-{credentials.status}"),
        _fault(credentials.standing),
        Message("credentials-broken-ingredient") if _has_broken_ingredient(credentials) else None,
    )


def ingredient_status(standing: Standing) -> Message:
    return _in_turn(Message("credentials-of-ingredient", status=standing.status), _fault(standing))


def _has_broken_ingredient(credentials: Credentials) -> bool:
    return any(part.standing.status == "broken" for _, part in ingredients(credentials.manifest))


def _fault(standing: Standing) -> Message | None:
    if not standing.fault:
        return None
    # An ingredient's codes are whatever its signer wrote.
    code = standing.code if is_product_name(standing.code) else "?"
    return Message(f"credentials-fault-{standing.fault}", code=code)


def _in_turn(first: Message, *others: Message | None) -> Message:
    return functools.reduce(
        lambda before, after: Message("origin-in-turn", before=before, after=after),
        filter(None, others),
        first,
    )
