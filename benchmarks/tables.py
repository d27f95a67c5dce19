"""Markdown tables that a benchmark prints, and puts into the docs between two marks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from splicecore.base.paths import ROOT
from splicecore.messages import percent
from splicecore.runtime.rates import Count

MEASUREMENTS = ROOT / "docs" / "measurements.md"


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def share(flags: Sequence[bool]) -> str:
    """How many are true, with the 95% interval."""
    return counted(Count.of(flags))


def counted(count: Count) -> str:
    if not count.total:
        return ""
    low, high = (f"{100 * end:.0f}" for end in count.interval)
    return f"{percent(count.share)} ({count.hits}/{count.total}; {low}–{high})"


def publish(tables: Mapping[str, str], page: Path | None) -> None:
    """Prints the tables. In `page`, each also goes between <!-- NAME --> and <!-- end -->."""
    for name, text in tables.items():
        print(f"\n{name}\n\n{text}")
        if page:
            before, _, after = re.split(
                rf"(?<=<!-- {name} -->)(.*?)(?=<!-- end -->)", page.read_text("utf-8"), flags=re.S
            )
            page.write_text(f"{before}\n{text}\n{after}", "utf-8")
