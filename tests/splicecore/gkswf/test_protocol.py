import numpy as np
import pytest

from splicecore.gkswf import protocol

SPLICED = np.arange(100) < 40


def test_five_different_splits_hold_out_30_per_cent():
    held = []

    def always_spliced(train, test):
        assert sorted([*train, *test]) == list(range(100))
        held.append(frozenset(test))
        return np.ones(len(test))

    scores = protocol.run_protocol(always_spliced, SPLICED, 0)
    assert [len(test) for test in set(held)] == [30] * 5
    assert (scores.tpr, scores.tnr, scores.accuracy, scores.roc.auc) == pytest.approx(
        (1, 0, 0.4, 0.5)
    )


def test_the_lookup_learns_a_leak_and_nothing_else():
    def scores(kinds):
        return protocol.run_protocol(protocol.lookup_scorer(kinds, SPLICED), SPLICED, 0)

    assert scores(["TIFF" if spliced else "JPEG" for spliced in SPLICED]).accuracy == 1
    assert scores(range(100)).roc.auc == 0.5


def test_the_svm_cannot_learn_random_labels():
    features = np.random.default_rng(0).normal(10, 1, (100, 12))
    assert (
        protocol.run_protocol(protocol.svm_scorer(features, SPLICED, 0), SPLICED, 0).roc.auc < 0.7
    )


def test_each_fold_gets_its_share_of_both_classes():
    folds = protocol.deal(SPLICED, 5, 0)
    assert np.bincount(folds[SPLICED]).tolist() == [8] * 5
    assert np.bincount(folds[~SPLICED]).tolist() == [12] * 5
