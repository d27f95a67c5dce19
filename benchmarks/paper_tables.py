"""The tables on GU, GG and the box."""

from itertools import chain

from benchmarks.tables import share, table
from benchmarks.trials import Results, Trial

_KINDS = {
    "object": "Round an object",
    "middle": "The middle, where no object is known",
    "sky": "The sky",
    "top third": "The top third",
    "whole frame": "The whole frame, against another untouched photo",
}


def flags(trials: list[Trial], method: str, spliced: bool) -> list[bool]:
    scores = (trial.scores.get(method) for trial in trials if trial.spliced == spliced)
    return [score.flagged for score in scores if score]


def marked_table(results: Results) -> str:
    """Untouched photos on which GU or GG outlines anything."""
    return _shares(results, {"gu": "GU", "gg": "GG"}, spliced=False)


def confirmed_table(results: Results) -> str:
    methods = {"box": "The true box", "box_tight": "A tenth tighter on each side"}
    return _shares(results, methods, spliced=True)


def accused_table(results: Results) -> str:
    boxes = [box for trial in chain(*results.values()) for box in trial.boxes]
    rows = (
        [title, share([accused for own, accused in boxes if own == kind])]
        for kind, title in _KINDS.items()
    )
    return table(["Box", "Flagged"], rows)


def with_total(results: Results) -> Results:
    return results | {"**All**": list(chain(*results.values()))}


def _shares(results: Results, methods: dict[str, str], spliced: bool) -> str:
    rows = (
        [name, *(share(flags(trials, method, spliced)) for method in methods)]
        for name, trials in with_total(results).items()
    )
    return table(["Set", *methods.values()], (row for row in rows if row[1]))
