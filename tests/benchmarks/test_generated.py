from pathlib import Path

from benchmarks.generated import Trial, baseline, by_grade
from splicecore.runtime.rates import Count


def trial(name, flagged=False, grade="worn", width=512):
    return Trial(Path(str(name)), flagged, 0, True, grade, (width, 512, width / 512, 20))


def test_a_picture_counts_once_in_a_grade_with_its_worst_copy():
    fakes = {
        "saved": [trial("a", True, "good"), trial("b", True)],
        "chat": [trial("a", True), trial("b", False)],
    }
    measured = by_grade(fakes, {"saved": [trial("c")]})
    assert (measured["good"].found, measured["worn"].found) == (Count(1, 1), Count(1, 2))
    assert measured["good"].false_alarms == measured["worn"].false_alarms == Count(0, 1)


def test_the_baseline_shows_when_size_gives_the_class_away():
    squares = [trial(n) for n in range(10)]
    assert baseline(squares, [trial(n, width=768) for n in range(10)]) == 1
    assert baseline(squares, squares) == 0.5
