import numpy as np

from benchmarks.classifier import Trial, balanced_accuracy, sides_in


def test_telling_sets_or_kinds_of_copy_apart_earns_no_more_than_a_coin():
    def trial(fakes, untouched, lean):
        spliced = np.arange(fakes + untouched) < fakes
        copies = [{"low": lean, **({"high": 1} if fake else {})} for fake in spliced]
        return Trial("set", spliced, [], copies)

    trials = [trial(40, 5, 1), trial(8, 60, -1)]
    assert [(one.hits, one.total) for one in sides_in(trials, "low").values()] == [(5, 10), (8, 16)]
    assert [one.total for one in sides_in(trials, "high").values()] == [0, 0]


def test_always_naming_the_larger_class_has_a_balanced_accuracy_of_a_half():
    assert balanced_accuracy(np.ones(100), np.arange(100) < 90) == (0.5, 0)
