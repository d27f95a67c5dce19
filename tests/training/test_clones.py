from dataclasses import replace

import numpy as np

from splicecore import Photo
from tests.synthetic import camera_photo
from training.clones.fitting import fit_scorer, limit_for
from training.clones.forging import clone
from training.clones.samples import labelled_pairs
from training.edits.canvas import Canvas


def test_a_scripted_clone_is_labelled_as_one():
    canvas = Canvas(None, camera_photo(), None)
    clone(canvas, np.random.default_rng(1))
    truth = np.dstack([canvas.truth, 0 * canvas.truth, 0 * canvas.truth])
    assert [is_clone for _, is_clone in labelled_pairs(Photo.from_pixels(canvas.rgb), truth)] == [
        True
    ]


def test_the_fitted_scorer_separates_and_its_limit_lets_the_asked_share_pass():
    values = np.random.default_rng(0).normal(size=(1000, 2))
    pairs = [({"telling": a, "idle": b}, a > 0.5) for a, b in values.tolist()]
    scorer = fit_scorer(pairs, seed=0)
    repeats = [traits for traits, is_clone in pairs if not is_clone][:200]
    limit = limit_for(scorer, [[traits] for traits in repeats], 0.05)
    scorer = replace(scorer, limit=limit)
    assert (scorer.margins(repeats) > 0).sum() == 10
    assert (scorer.margins([traits for traits, is_clone in pairs if is_clone]) > 0).mean() > 0.95
