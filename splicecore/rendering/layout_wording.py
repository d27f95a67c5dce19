"""The sentences on where the photos lie in a picture, and on what was laid over them."""

from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.messages import Message


def panel_name(index: int) -> Message:
    """Regions have the numbers, so panels have letters."""
    rounds, letter = divmod(index, 26)
    return Message("panels-name", letter=chr(ord("A") + letter) * (rounds + 1))


def summary(finding: Finding) -> list[Message]:
    """What was checked and what was left out. Empty for a plain photo."""
    if finding.verdict == "cannot_assess":
        return []  # The obstacle says it.
    sentences, count = [], len(finding.panels)
    if finding.is_cropped:
        sentences.append(Message("panels-cropped", by_hand=finding.panels_given, count=count))
    elif finding.panels_given:
        sentences.append(Message("panels-as-one"))
    if unassessed := finding.panel_verdicts.count("cannot_assess"):
        sentences.append(Message("panels-unassessed", count=unassessed))
    if finding.overlays:
        sentences.append(Message("panels-overlays"))
    return sentences


def panel_results(finding: Finding) -> list[tuple[Message, Box, Message]]:
    """The name, box and result of each photo. Empty for a plain photo."""
    pairs = zip(finding.panels, finding.panel_verdicts, strict=True) if finding.is_cropped else ()
    return [
        (panel_name(index), box, Message(f"panels-result-{verdict}"))
        for index, (box, verdict) in enumerate(pairs)
    ]


def places(finding: Finding) -> list[Message]:
    """For a program's table, which has no picture to point at."""
    panels = [
        Message("panels-place", name=name, box=_box(box), result=result)
        for name, box, result in panel_results(finding)
    ]
    return panels + [Message("panels-overlay-place", box=_box(box)) for box in finding.overlays]


def _box(box: Box) -> str:
    return f"[{box.left},{box.top},{box.width},{box.height}]"
