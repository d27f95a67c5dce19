import io
import pickle
from dataclasses import asdict, replace
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from splicecore import Photo, classify
from splicecore.gkswf import storage
from splicecore.gkswf.model import Leak
from splicecore.gkswf.storage import BUNDLED, ModelError, bundled_model, dump_model, load_model

VERSION_1 = Path(__file__).with_name("version_1.npz")


def altered(**changes):
    """The bundled model's file with some arrays replaced, or dropped for None."""
    arrays = dict(np.load(BUNDLED)) | changes
    file = io.BytesIO()
    np.savez(file, **{name: value for name, value in arrays.items() if value is not None})
    return file.getvalue()


@pytest.mark.parametrize("leak", get_args(Leak))
def test_a_model_comes_back_as_it_was(leak):
    model = replace(bundled_model(), training=replace(bundled_model().training, leak=leak))
    again = load_model(dump_model(model))
    assert (again.descriptor, again.calibration) == (model.descriptor, model.calibration)
    np.testing.assert_equal(asdict(again.svm), asdict(model.svm))
    assert np.array_equal(again.training.spliced, model.training.spliced)
    assert again.training.leak == leak


def test_a_file_of_version_1_keeps_every_array_and_claims_nothing_of_a_leak():
    old = dict(np.load(VERSION_1))
    new = dict(np.load(io.BytesIO(dump_model(load_model(VERSION_1.read_bytes())))))
    assert (old.pop("version"), new.pop("version"), new.pop("training.leak")) == (1, 3, "unknown")
    assert not new.pop("descriptor.extended")
    assert new.pop("training.points").shape == old["training.features"].shape
    np.testing.assert_equal(new, old)


@pytest.mark.parametrize(
    ("levels", "label", "probability"), [(22, "not_spliced", 0.101910), (42, "spliced", 0.879800)]
)
def test_a_file_of_version_1_gives_the_answers_that_it_gave_then(levels, label, probability):
    """The file and the answers are from the code of commit 0f91989. Never write them anew."""
    model = load_model(VERSION_1.read_bytes())
    rgb = np.random.RandomState(100).randint(90, 90 + levels, (96, 128, 3)).astype(np.uint8)
    call = classify(Photo.from_pixels(rgb), model)
    assert (call.label, call.side) == (label, label)
    assert call.probability == pytest.approx(probability, abs=1e-5)


def test_a_file_of_version_2_opens_with_its_warning():
    file = io.BytesIO()
    np.savez(file, **dict(np.load(VERSION_1)) | {"version": 2, "training.leak": "found"})
    model = load_model(file.getvalue())
    assert (model.descriptor.extended, model.training.leak) == (False, "found")
    assert np.array_equal(model.training.points, model.svm.place(model.training.features))


@pytest.mark.parametrize("data", [b"", b"\xff\xd8\xff", pickle.dumps({"kind": storage.KIND})])
def test_other_files_are_named_as_such(data):
    with pytest.raises(ModelError, match="not a SpliceCheck classifier model"):
        load_model(data)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": None}, "not a SpliceCheck"),
        ({"kind": "another model"}, "not a SpliceCheck"),
        ({"version": 4}, "format version 4"),
        ({"training.points": None}, "damaged"),
        ({"descriptor.extended": False}, "damaged"),
        ({"training.leak": None}, "damaged"),
        ({"training.leak": "maybe"}, "damaged"),
        ({"svm.support": None}, "damaged"),
        ({"svm.weights": np.ones(3)}, "damaged"),
        ({"svm.centre": np.full(267, np.nan)}, "damaged"),
        ({"svm.centre": np.full(267, 1e300)}, "damaged"),
        ({"svm.centre": np.array([{}] * 267)}, "damaged"),
        ({"svm.gamma": -1.0}, "damaged"),
        ({"svm.gamma": "1"}, "damaged"),
        ({"descriptor.block": 0}, "damaged"),
        ({"descriptor.reading": "dct"}, "damaged"),
        ({"calibration.low": 0.99}, "damaged"),
    ],
)
def test_a_wrong_array_gets_a_clear_error(changes, message):
    with pytest.raises(ModelError, match=message):
        load_model(altered(**changes))


def test_a_small_file_that_unpacks_past_the_limit_is_refused():
    file = io.BytesIO()
    np.savez_compressed(file, kind=storage.KIND, padding=np.zeros(storage.MAX_BYTES, np.uint8))
    with pytest.raises(ModelError, match="too large"):
        load_model(file.getvalue())


def test_damage_anywhere_is_refused_or_changes_nothing():
    data, model, rng = BUNDLED.read_bytes(), bundled_model(), np.random.default_rng(0)
    for place in [*rng.integers(4, len(data), 15), *(len(data) - rng.integers(1, 1500, 25))]:
        with pytest.raises(ModelError):
            load_model(data[:place])
        try:
            loaded = load_model(data[:place] + bytes([data[place] ^ 0x55]) + data[place + 1 :])
        except ModelError:
            continue
        np.testing.assert_equal(asdict(loaded), asdict(model))
