"""The sentences about regions that repeat within one photo."""

from collections.abc import Sequence

from splicecore.base.scoremap import Region
from splicecore.checking.cues import cues_behind
from splicecore.runtime import rates

TITLE = "Repeated detail"
MEANING = (
    "Areas that match another part of the photo more closely than things that only look alike "
    "usually do."
)
SCALE_ENDS = ("no twin", "has a twin")
LEGEND = "Regions of one colour, joined by a line, show the same thing."
NEXT_STEP = (
    "Zoom in on the joined regions, and look for chance details that match, such as a stain or a "
    "crease. Patterns and panoramas can repeat too, so ask for the original file."
)

Twins = Sequence[Region]


def headline(groups: Sequence[Twins], pasted: int) -> str:
    """The answer for a photo with these groups of twins, and so many pasted regions besides."""
    if len(groups) > 1:
        cloned = f"{len(groups)} parts of this photo appear more than once"
    elif len(groups[0]) > 2:
        cloned = f"One part of this photo appears {len(groups[0])} times"
    else:
        cloned = "One part of this photo appears twice"
    sentence = f"{cloned}, and may have been copied within it."
    if not pasted:
        return sentence
    others = "One more region" if pasted == 1 else f"{pasted} more regions"
    return f"{sentence} {others} may have been pasted in."


def rates_sentence(band: str) -> str:
    """How often the search is right and wrong on this kind of copy."""
    quoted = rates.quoted("cloned", band)
    assert quoted
    tenths, alarms = round(10 * quoted.found), round(100 * quoted.false_alarms)
    finds = f"In copies like this one, the search for repeats finds about {tenths} in 10 clones."
    if not alarms:
        return f"{finds} It wrongly marks a repeat in fewer than 1 in 100 untouched photos."
    return f"{finds} It wrongly marks a repeat in about {alarms} in 100 untouched photos."


def twin_sentence(region: Region, group: Twins) -> str:
    """What one twin repeats, and whether anything says that it is the copy."""
    same = f"Shows the same as {region_names([twin for twin in group if twin != region])}."
    copies = likely_copies(group)
    if not copies:
        return f"{same} The pixels do not say which came first."
    if region in copies:
        return f"{same} It also looks pasted in, so it is more likely the copy."
    return f"{same} This one shows no other sign of editing."


def likely_copies(group: Twins) -> list[Region]:
    """The twins that other cues mark too, unless those mark them all."""
    marked = [twin for twin in group if cues_behind(twin)]
    return marked if len(marked) < len(group) else []


def region_names(regions: Sequence[Region]) -> str:
    """Within a sentence: "region 2", or "regions 1, 2 and 4"."""
    *first, last = (str(region.number) for region in regions)
    return f"regions {', '.join(first)} and {last}" if first else f"region {last}"
