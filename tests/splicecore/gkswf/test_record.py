import hashlib
import json

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from splicecore.gkswf.record import RESULTS, Record, Roc, records
from splicecore.gkswf.storage import BUNDLED


def test_auc_is_scikit_learns_with_ties():
    rng = np.random.default_rng(0)
    spliced = rng.random(200) < 0.3
    scores = (rng.normal(size=200) + spliced).round()
    assert Roc.of(scores, spliced).auc == pytest.approx(roc_auc_score(spliced, scores))


def test_a_record_by_hand():
    labels = ["spliced", "spliced", "too_close_to_call", "not_spliced"]
    truth = np.array([True, False, True, False])
    record = Record.of("four", labels, np.array([0.9, 0.8, 0.5, 0.1]), truth)
    assert record.untouched == {"spliced": 1, "not_spliced": 1, "too_close_to_call": 0}
    assert record.spliced == {"spliced": 1, "not_spliced": 0, "too_close_to_call": 1}
    assert (record.roc.auc, record.roc.found[25], record.roc.found[75]) == (0.75, 0.5, 1)


def test_the_results_file_is_of_the_bundled_model():
    results = json.loads(RESULTS.read_bytes())
    assert results["model_sha256"] == hashlib.sha256(BUNDLED.read_bytes()).hexdigest()
    assert [one.name for one in records()] == [entry["name"] for entry in results["sets"]]
