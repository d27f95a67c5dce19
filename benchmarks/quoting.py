"""The rates that the app quotes for pasted regions."""

from collections.abc import Iterable, Sequence

from benchmarks.tables import counted, table
from benchmarks.trials import Trial
from splicecore.messages import percent, say
from splicecore.runtime.bands import GRADES, Grade, grade_of
from splicecore.runtime.rates import Count, Measured, found_by_grade

RESTS_ON = (
    *("fusion.onnx", "scene.onnx.gz", "trace.onnx"),
    *("generated.onnx.gz", "montage.json", "calibration.json"),
)
UNSEEN: dict[Grade, float] = {"good": 0.3, "worn": 0.0}
"""The most that fakes which guided nothing allow. docs/accuracy.md has their figures."""


def measured(fakes: Sequence[Sequence[Trial]], untouched: Sequence[Trial]) -> dict[Grade, Measured]:
    """`fakes` holds the copies of each fake, of which the first in a grade counts for it."""
    return {
        grade: Measured(
            Count.of([flag for copies in fakes for flag in _flags(copies, grade)[:1]]),
            Count.of(_flags((trial for trial in untouched if trial.assessed), grade)),
            UNSEEN[grade],
        )
        for grade in GRADES
    }


def grades_table(by_grade: dict[Grade, Measured]) -> str:
    quoted = found_by_grade(by_grade)
    rows = (
        [
            say(f"check-grade-{grade}"),
            counted(each.found),
            percent(quoted[grade]),
            counted(each.false_alarms),
        ]
        for grade, each in by_grade.items()
    )
    return table(["Grade", "Web fakes found", "Quoted as found", "False alarms, as quoted"], rows)


def _flags(trials: Iterable[Trial], grade: Grade) -> list[bool]:
    return [trial.flagged for trial in trials if grade_of(trial.band) == grade]
