"""The rates that the app quotes for pasted regions and for Splicebuster's modes."""

from dataclasses import asdict
from itertools import chain

import numpy as np

from benchmarks.paper_tables import flags
from benchmarks.sets import FROM_THE_WEB
from benchmarks.tables import share, table
from benchmarks.trials import Results
from splicecore.messages import percent, say
from splicecore.runtime import rates
from splicecore.runtime.bands import GRADES, Grade, grade_of
from splicecore.runtime.rates import Count, Measured

RESTS_ON = ("fusion.onnx", "scene.onnx", "seams.onnx", "trace.onnx", "calibration.json")
UNSEEN: dict[Grade, float] = {"good": 0.3, "worn": 0.0}
"""The most that fakes which guided nothing allow. docs/accuracy.md has their figures."""


def flagged(results: Results, grade: Grade) -> tuple[list[bool], list[bool]]:
    """The finds among web fakes of this grade, and the alarms among all its untouched copies."""
    finds, alarms = [], []
    for name, trials in results.items():
        fitting = [trial for trial in trials if trial.assessed and grade_of(trial.band) == grade]
        alarms += [trial.flagged for trial in fitting if not trial.spliced]
        if name.startswith(FROM_THE_WEB):
            finds += [trial.flagged for trial in fitting if trial.spliced]
    return finds, alarms


def measured(results: Results) -> dict[Grade, Measured]:
    return {
        grade: Measured(Count.of(finds), Count.of(alarms), UNSEEN[grade])
        for grade in GRADES
        for finds, alarms in [flagged(results, grade)]
    }


def grades_table(results: Results) -> str:
    rows = (
        [say(f"check-grade-{grade}"), *map(share, flagged(results, grade)), percent(found)]
        for grade, found in rates.found_by_grade(measured(results)).items()
    )
    return table(["Grade", "Web fakes found", "False alarms", "Quoted as found"], rows)


def write_rates(results: Results) -> None:
    rates.write_rates("pasted", RESTS_ON, measured(results))
    trials = list(chain(*results.values()))
    untouched = [trial.scores for trial in trials if not trial.spliced]
    from_the_web = [trial for name in FROM_THE_WEB for trial in results.get(name, ())]
    box = Measured(
        Count.of(flags(from_the_web, "box", spliced=True)),
        Count.of([accused for trial in trials for _, accused in trial.boxes]),
    )
    peaks = {
        method: sorted(
            round(scores[method].peak, 4)
            for scores in untouched
            if method in scores and scores[method].peak > -np.inf
        )
        for method in ("gu", "gg")
    }
    rates.write_figures("splicebuster", RESTS_ON, {"box": asdict(box), "untouched_peaks": peaks})
