"""The plain sentences that the pages, the report and the command line share."""

from collections.abc import Iterable, Sequence
from typing import Literal

from splicecore.base.scoremap import Region, ScoreMap
from splicecore.checking.cues import CUES
from splicecore.checking.finding import Finding, Verdict
from splicecore.messages import say
from splicecore.rendering import clone_wording
from splicecore.runtime import bands, rates

Answer = Verdict | Literal["cloned", "cannot_tell"]
"""What people are told, which makes two distinctions more than the verdict for programs."""

CAVEAT = "A lead to follow up, not proof: untouched photos can show hot spots too."
SCOPE = "The pixels were searched for parts that were pasted in or cloned."
BLIND_SPOTS = (
    "This check cannot see false captions or wholly generated images. It misses many splices in "
    "recompressed copies, and clones that are small or were painted over."
)
MAP_TITLES = {
    "check": "All cues combined",
    **{cue.key: say(f"check-cue-{cue.key}-title") for cue in CUES},
    "clones": clone_wording.TITLE,
    "difference": "What differs",
    "gu": "Small-edit model (GU)",
    "gg": "Large-edit model (GG)",
    "box": "Your box, by noise pattern",
    "box_trace": "Your box, by camera trace",
}
CUE_MEANINGS = {
    "check": "The map that the answer is drawn from.",
    **{cue.key: say(f"check-cue-{cue.key}-meaning") for cue in CUES},
    "clones": clone_wording.MEANING,
}
ANSWER_LABELS: dict[Answer, str] = {
    "inconsistent": "Inconsistent",
    "cloned": "A part repeats",
    "nothing_found": "Nothing found",
    "cannot_tell": "Cannot tell",
    "cannot_assess": "Cannot assess",
}
_CUE_NAMES = {  # Within a sentence. A title that starts with an abbreviation keeps its capitals.
    key: title if title[:2].isupper() else title[0].lower() + title[1:]
    for key, title in MAP_TITLES.items()
}


def answer(finding: Finding) -> Answer:
    return answer_from(finding.verdict, finding.band, (region.kind for region in finding.regions))


def answer_from(verdict: Verdict, band: str | None, region_kinds: Iterable[str]) -> Answer:
    """The same for a table's row, which holds no finding."""
    quoted = rates.quoted("pasted", band) if band else None
    if verdict == "nothing_found" and quoted and quoted.found <= rates.RARELY:
        return "cannot_tell"
    return "cloned" if "cloned" in region_kinds else verdict


def headline(finding: Finding) -> str:
    """The answer in one sentence."""
    its_photo = "its photo" if len(finding.panels) > 1 else "this photo"
    if finding.verdict == "cannot_assess":
        return "This file cannot be assessed."
    if rarely_works(finding):
        return "The pixels cannot tell: the check rarely works on a copy like this one."
    if finding.verdict == "nothing_found":
        return f"Nothing found: no region stands out from the rest of {its_photo}."
    count = len(_pasted(finding))
    if finding.twins:
        return clone_wording.headline(finding.twins, count)
    subject = "One region is" if count == 1 else f"{count} regions are"
    return f"{subject} inconsistent with the rest of {its_photo}, and may have been pasted in."


def reason(finding: Finding) -> str:
    """What the verdict rests on, short enough for a table's cell."""
    if finding.verdict == "cannot_assess":
        return finding.reason or ""
    if rarely_works(finding):
        return "No region stands out, but the check rarely works on a copy like this one."
    if finding.verdict == "nothing_found":
        return "No region stands out. That does not rule out a splice."
    sentences = []
    if cloned := [region for group in finding.twins for region in group]:
        sentences.append(f"{_extent(cloned)}, repeat each other.")
    if pasted := _pasted(finding):
        sentences.append(f"{_extent(pasted)}, by {cue_names(*pasted)}.")
    return " ".join(sentences)


def region_sentence(finding: Finding, region: Region) -> str:
    """Why one of the finding's regions is marked."""
    for group in finding.twins:
        if region in group:
            return clone_wording.twin_sentence(region, group)
    return f"Rests on {cue_names(region)}."


def caution(finding: Finding) -> str:
    """How not to read the answer."""
    return "A lead, not proof." if finding.regions else "This does not clear the photo."


def scale_ends(score_map: ScoreMap) -> tuple[str, str]:
    """What the low and the high end of a map's colours mean."""
    if score_map.method == "clones":
        return clone_wording.SCALE_ENDS
    key = score_map.method if any(cue.key == score_map.method for cue in CUES) else CUES[0].key
    return say(f"check-cue-{key}-low"), say(f"check-cue-{key}-high")


def cue_names(*regions: Region) -> str:
    """The cues that these regions rest on, in plain words."""
    cues = dict.fromkeys(cue for region in regions for cue in region.cues)
    names = [_CUE_NAMES[cue] for cue in cues]
    return " and ".join([", ".join(names[:-1]), names[-1]] if len(names) > 1 else names)


def rarely_works(finding: Finding) -> bool:
    """Whether nothing was found in a kind of copy in which little ever is."""
    return answer(finding) == "cannot_tell"


def rates_sentence(finding: Finding) -> str:
    """How often the check is right and wrong on such copies, in words to repeat to an editor."""
    if finding.verdict == "cannot_assess":
        return "No error rates apply, because no verdict was given."
    if not finding.twins:
        return f"{_finds(finding.rates)} {_flags(finding.rates)}"
    sentences = [clone_wording.rates_sentence(finding.band)]
    if _pasted(finding):
        sentences += [_finds_beside_clones(finding.rates), _flags(finding.rates)]
    return " ".join(sentences)


def _finds(quoted: rates.Rates) -> str:
    if n := round(10 * quoted.found):
        return f"In copies like this one, count on the check to find about {n} in 10 edited photos."
    return "In copies like this one, count on the check to find fewer than 1 in 10 edited photos."


def _finds_beside_clones(quoted: rates.Rates) -> str:
    if tenths := round(10 * quoted.found):
        return f"The check as a whole finds about {tenths} in 10 edited photos."
    return "The check as a whole finds fewer than 1 in 10 edited photos."


def _flags(quoted: rates.Rates) -> str:
    if alarms := round(100 * quoted.false_alarms):
        return f"It wrongly flags about {alarms} in 100 untouched ones."
    return "It wrongly flags fewer than 1 in 100 untouched ones."


def rates_details(finding: Finding) -> str:
    """The measurement behind `rates_sentence`."""
    sentences = []
    grade = bands.grade_of(finding.band)
    if finding.twins and (cloned := rates.quoted("cloned", finding.band)):
        measured = cloned.measured
        kind = "photos" if grade == "good" else "chat copies of photos"
        sentences.append(
            "In our tests, the search for repeats found "
            f"{count_of(measured.found, f'{kind} in which researchers had cloned a part')}, and "
            f"flagged {count_of(measured.false_alarms, 'untouched photos')}."
        )
    if _pasted(finding) or not finding.twins:
        measured = finding.rates.measured
        sentences.append(
            f"In our tests on {say(f'check-grade-{grade}')}, the check found "
            f"{count_of(measured.found, 'edits that people had posted on the web')}, and flagged "
            f"{count_of(measured.false_alarms, 'untouched photos')}."
        )
    return (
        f"{' '.join(sentences)} We quote less than was found, because "
        "those photos also guided the design."
    )


def next_step(finding: Finding) -> str:
    """What to do with the answer."""
    if finding.twins:
        return clone_wording.NEXT_STEP
    if finding.verdict == "inconsistent":
        return (
            "Zoom in on each region's edges, then look for an earlier copy or ask for the original "
            "file. Retouching, added text, or a vivid or sharp subject can stand out too."
        )
    if finding.verdict == "nothing_found" and not rarely_works(finding):
        return (
            "Look for an earlier copy with a reverse image search, and go on checking the source, "
            "date and place."
        )
    return (
        "Find a better copy: ask the source for the file straight from the camera, sent as a "
        "document and not through a chat app, or look for a larger one by reverse image search."
    )


def percent(share: float) -> str:
    """A share of 0 to 1 in whole per cent, which never rounds a little to none."""
    return "under 1%" if 0 < share <= 0.005 else f"{share:.0%}"


def _pasted(finding: Finding) -> list[Region]:
    return [region for region in finding.regions if region.kind == "pasted"]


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
