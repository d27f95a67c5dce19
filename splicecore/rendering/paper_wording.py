"""The sentences about Splicebuster's maps, and how each squares with the main check."""

from collections.abc import Sequence

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.checking.finding import Finding
from splicecore.rendering import wording
from splicecore.rendering.clone_wording import region_names
from splicecore.runtime import rates
from splicecore.splicebuster.paper_map import PaperMap
from splicecore.splicebuster.statement import Answer, Statement, overlaps, regions_in

WHEN_TO_PREFER = {
    "gu": "Better for a small object: it learns what is usual here and marks what is not.",
    "gg": "Better when a large part may be foreign: it splits the photo into two groups.",
}
BLIND_CAVEAT = (
    "Both models react to what a photo shows, such as sky against leaves, so a bright area alone "
    "is no sign of editing. They suggest where to look. Only the main check says whether."
)
BOX_COLOURS = (
    "The colours show one kind of evidence, which also varies with what the photo shows. The "
    "answer weighs all the evidence, and is the same with either map."
)
MISMATCHES = {
    "size": "It has another size, so it may be from another camera, or one of the two was resized.",
    "coding": "It was saved in another way, so it may be from another camera or another app.",
    "trace": "Its fine pattern is unlike this photo's, so it may be from another camera.",
}
UNLIKE_REFERENCES = (
    "A reference photo may be from another camera. Against such a photo the box's map means "
    "little, so remove it unless you know where it came from."
)

_AGREES, _PARTLY_AGREES = 0.5, 0.15
_BLIND_HEADLINES: dict[Answer, str] = {
    "nothing_found": "Nothing is outlined, because the main check found nothing.",
    "only_clones": "Nothing is outlined: this map cannot see a part copied within one photo.",
    "cannot_assess": "Nothing is outlined, because the main check cannot assess this file.",
}
_BLIND_EXPLANATIONS: dict[Answer, str] = {
    "nothing_found": (
        "Every photo has brighter areas on such a map, so outlining them would accuse untouched "
        "photos too. That does not rule out an edit."
    ),
    "only_clones": (
        "The main check found parts that repeat each other, and that finding stands. A copy from "
        "the same photo has the same camera's pattern, which is all that such a map compares."
    ),
    "cannot_assess": "The map is drawn, but there is too little evidence to say what it means.",
}
_BOX_HEADLINES: dict[Answer, str] = {
    "pasted": "This box holds an area that may have been pasted in.",
    "cloned": "This box holds an area that appears elsewhere in the photo too.",
    "differs": "This box differs from the rest more than untouched areas usually do.",
    "nothing_found": "Nothing found in this box.",
    "cannot_assess": "The pixels cannot tell anything about this box.",
}


def headline(paper_map: PaperMap) -> str:
    """What the map says by default, in one sentence."""
    statement = paper_map.statement
    if statement.box:
        return _box_headline(statement, statement.box)
    if statement.answer != "pasted":
        return _BLIND_HEADLINES[statement.answer]
    if statement.agreement >= _AGREES:
        return "This map outlines much the same area as the main check."
    if statement.agreement >= _PARTLY_AGREES:
        return "This map agrees only in part with the main check."
    return "This map does not single out what the main check found: its outline is no lead."


def explanation(paper_map: PaperMap) -> str:
    """Why it says so, and what stands where it and the main check differ."""
    statement = paper_map.statement
    if statement.box:
        return " ".join(filter(None, [_box_reason(statement), _beside(statement, statement.box)]))
    if statement.answer != "pasted":
        return _BLIND_EXPLANATIONS[statement.answer]
    sentences = []
    if statement.agreement >= _PARTLY_AGREES:
        names = region_names(statement.regions)
        sentences.append(f"The outline is the map's closest match to {names}.")
    if statement.agreement < _AGREES:
        sentences.append("Where the two differ, go by the main check, which weighs more evidence.")
    if len(statement.regions) < len(statement.finding.regions):
        sentences.append("The map cannot see the parts that were found to repeat each other.")
    return " ".join(sentences)


def summary(paper_map: PaperMap) -> str:
    """The answer, short enough for a table's cell or a picture's caption."""
    statement = paper_map.statement
    if statement.box and statement.answer == "nothing_found":
        return f"{headline(paper_map)} That does not rule out an edit."
    return headline(paper_map)


def worth(paper_map: PaperMap) -> str:
    """How far to trust the answer, in words to repeat to an editor."""
    statement = paper_map.statement
    if not statement.box:
        return "This map follows the main check, so it is no second opinion."
    if statement.answer == "cannot_assess":
        return "No error rates apply, because no answer was given."
    if statement.regions:
        return "This is the main check's own finding, so it is no second opinion."
    if statement.answer == "nothing_found" and wording.rarely_works(statement.finding):
        return (
            "That does not rule out an edit: most go unseen in such a copy. Look for a better one."
        )
    if statement.answer == "nothing_found":
        tenths = round(10 * rates.box_rates().found.at_least)
        return (
            "That does not rule out an edit. Count on a well-placed box to confirm about "
            f"{tenths} in 10 edits from the web, and fewer in shrunk or recompressed copies."
        )
    return (
        f"About {max(round(100 * rates.box_rates().false_alarms.share), 1)} in 100 boxes round "
        "things and skies in untouched photos are wrongly flagged. A box put on a bright spot of a "
        "map, or the best of many tries, is flagged more often than that."
    )


def details(paper_map: PaperMap) -> str:
    """The statistics behind the answer."""
    statement = paper_map.statement
    sentences = [
        f"The map's highest score is {paper_map.peak:.2f}, and its default threshold "
        f"{statement.threshold:.2f}. On its scale, 0 is a typical area and 1 is as high as "
        "untouched photos seldom reach."
    ]
    if statement.answer == "pasted" and not statement.box:
        sentences.append(
            f"Its outline agrees with the check's by {statement.agreement:.2f}, where 0 is no "
            "better than marking everything and 1 is a full match."
        )
    if statement.score is not None:
        sentences.append(
            f"The evidence in the box scores {statement.score:+.2f}; above 0 it is said to differ."
        )
    if statement.box:
        found = wording.count_of(rates.box_rates().found, "edits from the web")
        alarms = wording.count_of(rates.box_rates().false_alarms, "boxes in untouched photos")
        sentences.append(f"In our tests the box confirmed {found}, and flagged {alarms}.")
    return " ".join(sentences)


def at_own_threshold(method: str, regions: Sequence[Region], threshold: float) -> tuple[str, str]:
    """What GU or GG marks at a threshold that the visitor chose, and what that is worth."""
    area = wording.percent(sum(region.share for region in regions))
    marked = f"At your threshold, {area} of the photo is outlined."
    hundredths = round(100 * rates.false_alarms_at(method, threshold).share)
    return (
        marked if regions else "At your threshold, nothing is outlined.",
        f"That is your choice, not a finding: at this threshold, about {hundredths} in 100 "
        "untouched photos show an outline too.",
    )


def standing_in(finding: Finding, box: Box) -> str:
    """For a box that cannot be tested: the check's regions in it. Empty if there are none."""
    if regions := regions_in(finding, box):
        return f"It holds {region_names(regions)} of the main check, and that finding stands."
    return ""


def other_camera(theirs: str, ours: str) -> str:
    """Both names come from files, so this must be shown as plain text."""
    return f"Its file names another camera: {theirs}, not {ours}."


def _box_headline(statement: Statement, box: Box) -> str:
    if not statement.outlines and (touched := list(overlaps(statement.finding, box))):
        return f"This box only touches the edge of {region_names(touched)}."
    if statement.answer == "nothing_found" and wording.rarely_works(statement.finding):
        return "Nothing found in this box, but the pixels rarely tell in a copy like this one."
    return _BOX_HEADLINES[statement.answer]


def _box_reason(statement: Statement) -> str:
    if statement.answer == "cloned":
        return (
            f"The main check found a twin of {region_names(statement.regions)}. The box's map "
            "cannot see that, since a copy from the same photo has the same camera's pattern."
        )
    if statement.answer == "pasted":
        return f"It holds all or part of {region_names(statement.regions)} of the main check."
    if statement.answer == "cannot_assess":
        return statement.finding.reason or (
            "The main check assessed nothing else here: the box lies on a logo, on lettering, "
            "outside the photo or where there is too little detail."
        )
    source = "your reference photos" if statement.references else "the rest of the photo"
    weighed = f"All the evidence in the box was weighed, and compared with {source}."
    if statement.answer == "nothing_found":
        return weighed
    return (
        f"{weighed} The main check marked no region here: it searches the whole photo, so it asks "
        "for more evidence than a question about one place does. Take this as a weaker lead."
    )


def _beside(statement: Statement, box: Box) -> str:
    others = [region for region in statement.finding.regions if region not in statement.regions]
    if statement.regions or not others:
        return ""
    if overlaps(statement.finding, box):
        return (
            f"The main check's finding on {region_names(others)} stands: box it whole to test it."
        )
    return f"The main check's finding on {region_names(others)} stands: it lies outside this box."
