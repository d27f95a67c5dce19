"""The sentences on where the photos lie in a picture, and on what was laid over them."""

import re

from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.rendering.wording import ANSWER_LABELS

OVERLAY_LABEL = "Logo or lettering"

_PLACE = re.compile(r"[\w ]+ \[\d+,\d+,\d+,\d+\](: [\w ]+)?\.")


def panel_name(index: int) -> str:
    """Regions have the numbers, so panels have letters."""
    rounds, letter = divmod(index, 26)
    return f"Photo {chr(ord('A') + letter) * (rounds + 1)}"


def summary(finding: Finding) -> list[str]:
    """What was checked and what was left out. Empty for a plain photo."""
    if finding.verdict == "cannot_assess":
        return []  # The reason says it.
    sentences = (_panels(finding), _unassessed(finding), _overlays(finding))
    return [sentence for sentence in sentences if sentence]


def panel_verdicts(finding: Finding) -> list[tuple[str, Box, str]]:
    """The name, box and verdict of each photo. Empty for a plain photo."""
    pairs = zip(finding.panels, finding.panel_verdicts, strict=True) if finding.is_cropped else ()
    return [
        (panel_name(index), box, ANSWER_LABELS[verdict])
        for index, (box, verdict) in enumerate(pairs)
    ]


def row_notes(finding: Finding) -> tuple[str, ...]:
    """For a table, which has no picture to point at: boxes are [left,top,width,height]."""
    notes = summary(finding)
    notes += [f"{name} {_box(box)}: {verdict}." for name, box, verdict in panel_verdicts(finding)]
    notes += [f"{OVERLAY_LABEL} {_box(box)}." for box in finding.overlays]
    return tuple(notes)


def gives_a_place(note: str) -> bool:
    """Whether this is one of the `row_notes` with a box, which only a program can use."""
    return bool(_PLACE.fullmatch(note))


def _panels(finding: Finding) -> str:
    count = len(finding.panels)
    if finding.panels_given and not finding.is_cropped:
        return "The whole picture was checked as one photo, by choice."
    if finding.panels_given and count == 1:
        return "The crop was set by hand, and only that part of the picture was checked."
    if finding.panels_given:
        return f"{count} photos were cropped by hand, and each was checked on its own."
    if count > 1:
        return (
            f"This picture holds {count} photos, and each was checked on its own. "
            "Nothing here says that they were taken at the same place or time."
        )
    if finding.is_cropped:
        return (
            "This picture holds one photo, as a screenshot or a meme does. "
            "Only the photo was checked, not the text or anything else around it. "
            "Such a copy is often resized, so a splice shows less than in the photo's own file."
        )
    return ""


def _unassessed(finding: Finding) -> str:
    count = finding.panel_verdicts.count("cannot_assess")
    if not count:
        return ""
    if count == 1:
        return "One of them is too small or too blank to assess, so the answer leaves it out."
    return f"{count} of them are too small or too blank to assess, so the answer leaves them out."


def _overlays(finding: Finding) -> str:
    if not finding.overlays:
        return ""
    return (
        "What looks like a logo or lettering laid over the photo is no finding, "
        "and what it covers was not checked."
    )


def _box(box: Box) -> str:
    return f"[{box.left},{box.top},{box.width},{box.height}]"
