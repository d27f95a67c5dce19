"""A Case in at most 60 words, to be read in ten seconds. wording.py has it in full."""

from contextlib import suppress
from datetime import date
from typing import Literal

from splicecore.base.printable import one_line
from splicecore.cases.case import Case
from splicecore.messages import Message, say
from splicecore.provenance import description
from splicecore.provenance.dates import read_dates
from splicecore.provenance.metadata import Metadata
from splicecore.rendering import wording

Step = Literal["earlier", "better", "compare"]

_MOST_WORDS = 3  # Of a credit, and of a camera's name.
_MOST_LETTERS = 32


def finding(case: Case) -> Message:
    if case.signs:
        return case.signs[0].says
    return Message(
        "brief-says-document" if case.finding.is_document else f"brief-says-{case.answer}"
    )


def worth(case: Case) -> list[Message]:
    if case.signs:
        lead = case.signs[0]
        if rates := case.rates.get(lead.fake or ""):
            return [Message("brief-lead", alarms=wording.in_hundred(rates))]
        return [lead.short_caveat or Message("brief-not-proof")]
    if case.answer == "cannot_assess":
        return [Message("brief-no-word")]
    tenths = round(10 * case.rates["pasted"].found)
    found = Message(f"brief-worth-{case.answer}", tenths=tenths)
    return [found, Message("brief-misses-ai")] if wording.blind_spots(case) else [found]


def also(case: Case) -> Message | None:
    """The next strongest evidence, by name."""
    others = case.evidence[1:] if case.signs else case.evidence
    return Message("brief-also", title=others[0].title, more=len(others) - 1) if others else None


def next_step(case: Case) -> Step:
    """A larger copy is worth seeking only where this one is too poor."""
    if case.comparison:
        return "compare"
    is_poor = case.answer == "cannot_assess" and not case.finding.is_document
    return "better" if is_poor else "earlier"


def byline(case: Case) -> str:
    """The date, the credit and the camera, as far as the file has them. It is the file's own text.

    An old photo under a false caption is the commonest case of all.
    """
    metadata = case.origin.metadata
    credits = (*description.credits(metadata), *description.creators(metadata))
    credit = next(filter(None, map(one_line, credits)), "")
    parts = _taken(metadata), _short(credit), _short(description.camera(metadata))
    return say("brief-byline", facts=" · ".join(filter(None, parts))) if any(parts) else ""


def _taken(metadata: Metadata) -> str:
    dates = read_dates(metadata)
    for moment in (*dates.taken, *dates.made):
        with suppress(ValueError):  # File facts shows a date that is none.
            return say("brief-date", date=date.fromisoformat(moment.text[:10]))
    return ""


def _short(text: str) -> str:
    kept = " ".join(text.split()[:_MOST_WORDS])[:_MOST_LETTERS]
    return kept if kept == text else f"{kept}…"
