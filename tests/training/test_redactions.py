import numpy as np

from splicecore.layout.redactions import STEP
from tests.copies import street
from training.redactions.staging import SIDE, example


def test_only_a_redaction_is_labelled_as_one():
    photos, rng = [street(1), street(2)[:150]], np.random.default_rng(0)
    examples = [example(photos[number % 2], photos, rng) for number in range(40)]
    assert {(square.shape, shares.shape) for square, shares in examples} == {
        ((SIDE, SIDE, 3), (SIDE // STEP, SIDE // STEP))
    }
    assert 15 < sum(shares.any() for _, shares in examples) < 40
    assert not any(example(photos[0], photos, rng, may_redact=False)[1].any() for _ in range(20))
