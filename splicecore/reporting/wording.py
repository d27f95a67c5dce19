"""The plain sentences that the pages, the report and the command line share."""

from collections.abc import Sequence

from splicecore.base.scoremap import Region, ScoreMap
from splicecore.detector.cue import Cue
from splicecore.detector.cues import CUES
from splicecore.detector.finding import Finding, Verdict
from splicecore.runtime import bands, rates

CAVEAT = "A lead to follow up, not proof: untouched photos can show hot spots too."
BLIND_SPOTS = (
    "This check cannot see false captions, wholly generated images or objects moved within one "
    "photo, and it misses many splices in recompressed copies."
)
MAP_TITLES = {
    "check": "All cues combined",
    **{cue.key: cue.title for cue in CUES},
    "gu": "Small-edit model (GU)",
    "gg": "Large-edit model (GG)",
    "box": "Your box, by noise pattern",
    "box_trace": "Your box, by camera trace",
}
CUE_MEANINGS = {
    "check": "The map that the answer is drawn from.",
    **{cue.key: cue.meaning for cue in CUES},
}
VERDICT_LABELS: dict[Verdict, str] = {
    "inconsistent": "Inconsistent",
    "nothing_found": "Nothing found",
    "cannot_assess": "Cannot assess",
}
_CUE_NAMES = {  # Within a sentence. A title that starts with an abbreviation keeps its capitals.
    cue.key: cue.title if cue.title[:2].isupper() else cue.title[0].lower() + cue.title[1:]
    for cue in CUES
}


def headline(finding: Finding) -> str:
    """The answer in one sentence."""
    if finding.verdict == "cannot_assess":
        return "This file cannot be assessed."
    if finding.verdict == "nothing_found":
        return "Nothing found: no region stands out from the rest of this photo."
    count = len(finding.regions)
    subject = "One region is" if count == 1 else f"{count} regions are"
    return f"{subject} inconsistent with the rest of this photo, and may have been pasted in."


def reason(finding: Finding) -> str:
    """What the verdict rests on, short enough for a table's cell."""
    if finding.verdict == "cannot_assess":
        return finding.reason or ""
    if finding.verdict == "nothing_found":
        return "No region stands out. That does not rule out a splice."
    return f"{_extent(finding.regions)}, by {cue_names(*finding.regions)}."


def map_summary(score_map: ScoreMap) -> str:
    """What one of Splicebuster's maps shows at its default threshold."""
    regions = score_map.regions()
    if score_map.method.startswith("box"):
        more = "more" if regions else "no more"
        return f"The box differs from the rest by {more} than a clean box would."
    return f"{_extent(regions)}, above the threshold." if regions else "No region is marked."


def scale_ends(score_map: ScoreMap) -> tuple[str, str]:
    """What the low and the high end of a map's colours mean."""
    ends = {cue.key: cue.scale_ends for cue in CUES}
    return ends.get(score_map.method, Cue.scale_ends)


def cue_names(*regions: Region) -> str:
    """The cues that these regions rest on, in plain words."""
    cues = dict.fromkeys(cue for region in regions for cue in region.cues)
    names = [_CUE_NAMES[cue] for cue in cues]
    return " and ".join([", ".join(names[:-1]), names[-1]] if len(names) > 1 else names)


def rates_sentence(finding: Finding) -> str:
    """How often the check was wrong and right on files like this one."""
    if finding.verdict == "cannot_assess":
        return "No error rates apply, because no verdict was given."
    measured = rates.verdict_rates(finding.band)
    kind = bands.BANDS[finding.band]
    if measured.found.total < rates.FEWEST_PHOTOS:
        found = f"We have tested too few splices in {kind} to say how many the check finds."
    else:
        found = (
            f"In our tests on {kind}, the check found "
            f"{count_of(measured.found, 'splices made by people')}."
        )
    if measured.false_alarms.total < rates.FEWEST_PHOTOS:
        alarms = "We have tested too few untouched photos of this kind to say how many it flags."
    else:
        alarms = f"It flagged {count_of(measured.false_alarms, 'untouched photos')}."
    return f"{found} {alarms} Copies that have circulated widely are found far less often."


def next_step(finding: Finding) -> str:
    """What to do with the answer."""
    if finding.verdict == "inconsistent":
        return (
            "Look closely at each region and test it with a box. Retouching, added text, or a "
            "vivid or sharp subject can stand out too, so ask for the original file before you "
            "conclude."
        )
    if finding.verdict == "nothing_found":
        return (
            "If you doubt one area, test it with a box. Go on checking the source, date and "
            "place, and look for earlier copies with a reverse image search."
        )
    return (
        "Find a better copy: ask the source for the file straight from the camera, sent as a "
        "document and not through a chat app, or look for a larger one by reverse image search."
    )


def percent(share: float) -> str:
    """A share of 0 to 1 in whole per cent, which never rounds a little to none."""
    return "under 1%" if 0 < share < 0.005 else f"{share:.0%}"


def _extent(regions: Sequence[Region]) -> str:
    area = percent(sum(region.share for region in regions))
    return f"{len(regions)} region{'s' * (len(regions) != 1)}, {area} of the photo"


def count_of(count: rates.Count, things: str) -> str:
    """A measured rate with its counts and its interval."""
    low, high = count.interval
    return (
        f"{count.hits} of {count.total} {things} "
        f"({percent(count.share)}; 95% interval {low:.0%} to {high:.0%})"
    )
