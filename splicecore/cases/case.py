"""All that is known of one picture, and the one answer that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from splicecore.cases.answers import ANSWER_TO, Answer
from splicecore.checking.finding import Finding
from splicecore.copies.comparison import Comparison
from splicecore.detectors.contract import Evidence
from splicecore.provenance.origin import Origin
from splicecore.runtime.rates import Rates


@dataclass(frozen=True, eq=False)
class Case:
    """Pages, reports, pictures and rows show it, and decide nothing. It holds no photo."""

    evidence: tuple[Evidence, ...]
    """Strongest first: signs of AI, signs of editing, and then what is only told."""
    rates: Mapping[str, Rates]
    """For this kind of copy, by the kind of fake. One that was never measured is missing."""
    finding: Finding = field(repr=False)
    origin: Origin = field(repr=False)
    comparison: Comparison | None = field(default=None, repr=False)

    @property
    def signs(self) -> tuple[Evidence, ...]:
        """The evidence that the answer rests on."""
        return tuple(each for each in self.evidence if each.sign)

    @property
    def strength(self) -> float:
        """Orders the cases that have one answer. Without a sign, the nearer miss goes first."""
        return self.signs[0].strength if self.signs else self.finding.score or 0

    @property
    def answer(self) -> Answer:
        if self.evidence and (sign := self.evidence[0].sign):
            return ANSWER_TO[sign]
        if self.finding.verdict == "cannot_assess":
            return "cannot_assess"
        return "cannot_tell" if self.finding.is_inconclusive else "nothing_found"
