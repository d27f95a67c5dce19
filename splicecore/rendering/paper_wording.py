"""Picks the sentences about Splicebuster's maps, and how each squares with the main check."""

from collections.abc import Sequence

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.checking.finding import Finding
from splicecore.messages import Value, percent, say
from splicecore.rendering.wording import counted
from splicecore.runtime import rates
from splicecore.splicebuster.paper_map import PaperMap
from splicecore.splicebuster.statement import Statement, overlaps, regions_in

_AGREES = 0.5


def outcome(statement: Statement) -> str:
    """The statement's answer, with the distinctions that a reader needs besides."""
    if statement.box:
        is_blind = statement.answer == "nothing_found" and statement.finding.is_inconclusive
        return "cannot_tell" if is_blind else statement.answer
    if statement.answer != "pasted":
        return statement.answer
    if not statement.outlines:
        return "unmatched"
    return "agrees" if statement.agreement >= _AGREES else "partly"


def headline(paper_map: PaperMap) -> str:
    """What the map says by default, in one sentence."""
    statement = paper_map.statement
    if not statement.box:
        return say(f"paper-blind-{outcome(statement)}")
    if not statement.outlines and (touched := overlaps(statement.finding, statement.box)):
        return say("paper-box-touches", **_numbers(list(touched)))
    return say(f"paper-box-{outcome(statement)}")


def explanation(paper_map: PaperMap) -> str:
    """Why it says so, and what stands where it and the main check differ."""
    statement, finding = paper_map.statement, paper_map.statement.finding
    held = _numbers(statement.regions)
    others = [region for region in finding.regions if region not in statement.regions]
    if not statement.box:
        why = say(f"paper-why-{outcome(statement)}", **held)
        return f"{why} {say('paper-clones-unseen')}" if others else why
    why = say(f"paper-reason-{statement.answer}", references=statement.references, **held)
    if statement.regions or not others:
        return str(finding.obstacle or why)
    place = "touched" if overlaps(finding, statement.box) else "outside"
    return f"{why} {say(f'paper-stands-{place}', **_numbers(others))}"


def summary(paper_map: PaperMap) -> str:
    """The answer, short enough for a table's cell or a picture's caption."""
    statement = paper_map.statement
    if statement.box and statement.answer == "nothing_found":
        return f"{headline(paper_map)} {say('paper-no-clearance')}"
    return headline(paper_map)


def worth(paper_map: PaperMap) -> str:
    """How far to trust the answer, in words to repeat to an editor."""
    if not paper_map.statement.box:
        return say("paper-blind-worth")
    measured = rates.box_rates()
    return say(
        f"paper-worth-{outcome(paper_map.statement)}",
        tenths=round(10 * measured.found.at_least),
        hundredths=max(round(100 * measured.false_alarms.share), 1),
    )


def details(paper_map: PaperMap) -> str:
    """The statistics behind the answer."""
    statement = paper_map.statement
    sentences = [say("paper-details-scale", peak=paper_map.peak, threshold=statement.threshold)]
    if statement.score is not None:
        sentences.append(say("paper-details-evidence", score=statement.score))
    if statement.box:
        measured = rates.box_rates()
        found, alarms = counted(measured.found), counted(measured.false_alarms)
        sentences.append(say("paper-details-tests", found=found, alarms=alarms))
    elif statement.answer == "pasted":
        sentences.append(say("paper-details-agreement", agreement=statement.agreement))
    return " ".join(sentences)


def at_own_threshold(method: str, regions: Sequence[Region], threshold: float) -> tuple[str, str]:
    """What GU or GG marks at a threshold that the visitor chose, and what that is worth."""
    share = percent(sum(region.share for region in regions))
    hundredths = round(100 * rates.false_alarms_at(method, threshold).share)
    return (
        say("paper-own-outline", count=len(regions), share=share),
        say("paper-own-worth", hundredths=hundredths),
    )


def standing_in(finding: Finding, box: Box) -> str:
    """For a box that cannot be tested: the check's regions in it. Empty if there are none."""
    regions = regions_in(finding, box)
    return say("paper-stands-inside", **_numbers(regions)) if regions else ""


def _numbers(regions: Sequence[Region]) -> dict[str, Value]:
    return {"count": len(regions), "numbers": [region.number for region in regions]}
