"""What `check` answers."""

from dataclasses import dataclass, field
from typing import Literal

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region, ScoreMap
from splicecore.messages import Message
from splicecore.runtime.manifest import ModelMismatchError
from splicecore.runtime.rates import RARELY, Rates, quoted

Verdict = Literal["inconsistent", "nothing_found", "cannot_assess"]


@dataclass(frozen=True, eq=False)
class Finding:
    verdict: Verdict
    score: float | None
    """Higher is more suspect, comparable between photos; above 0 is "inconsistent"."""
    map: ScoreMap | None
    band: str
    """The kind of copy whose error rates apply: one of `bands.BANDS`, or `bands.VIDEO`."""
    obstacle: Message | None = None
    """Why the photo cannot be assessed, and what to do."""
    regions: tuple[Region, ...] = ()
    cues: dict[str, ScoreMap] = field(default_factory=dict)
    """The own map of each cue that applies to this photo, by its key."""
    clone_map: ScoreMap | None = None
    """The own map of the search for clones, if it found any."""
    panels: tuple[Box, ...] = ()
    """Where each photo lies in the picture. A plain photo is one panel, the whole picture."""
    panel_verdicts: tuple[Verdict, ...] = ()
    """The verdict on each of `panels`."""
    panels_given: bool = False
    """Whether the caller chose the panels."""
    is_cropped: bool = False
    """Whether `panels` is anything but the whole picture."""
    overlays: tuple[Box, ...] = ()
    """Logos and lettering that were laid over a photo. They are no finding."""
    redactions: tuple[Box, ...] = ()
    """Parts that were blurred, pixelated or blacked out for all to see. They are no finding."""
    is_document: bool = False
    """Whether it cannot be assessed because it is mainly text."""

    @property
    def reason(self) -> str | None:
        """`obstacle` in words."""
        return str(self.obstacle) if self.obstacle else None

    @property
    def is_inconclusive(self) -> bool:
        """Whether nothing was found, in a kind of copy in which little ever is."""
        return self.verdict == "nothing_found" and self.rates.found <= RARELY

    @property
    def twins(self) -> tuple[tuple[Region, ...], ...]:
        """The cloned regions, in groups of two or more that show the same thing.

        Groups, and the regions within each, are in the order of the regions' numbers.
        """
        cloned = [region for region in self.regions if region.kind == "cloned"]
        group_of = {region.box: {region.box} for region in cloned}
        for region in cloned:
            joined = group_of[region.box] | group_of.get(region.source or region.box, set())
            group_of.update(dict.fromkeys(joined, joined))
        groups = (tuple(r for r in cloned if r.box in group) for group in group_of.values())
        return tuple(dict.fromkeys(groups))

    @property
    def rates(self) -> Rates:
        """How often the check is right and wrong on such copies: what the page quotes.

        If all the regions are clones, these are the rates of the search for clones.
        """
        only_clones = self.regions and all(region.kind == "cloned" for region in self.regions)
        rates = quoted("cloned" if only_clones else "pasted", self.band)
        if rates is None:
            raise ModelMismatchError(Message("check-no-rates"))
        return rates
