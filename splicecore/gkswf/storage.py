"""The model file: an .npz of plain arrays, with a version and no pickle.

It holds `kind`, `version`, and the fields of each part of a `Model`. Version 2 lacks
`descriptor.extended` and `training.points`, which follow from the rest. Version 1 also lacks
`training.leak`, so no rate above chance is quoted for such a model until it is trained again.
"""

import functools
import io
import zipfile
from dataclasses import asdict
from typing import Any, get_args

import numpy as np

from splicecore.base.errors import PhotoError
from splicecore.base.paths import MODELS
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.model import Calibration, Leak, Model, Svm, TrainingSet
from splicecore.messages import Message

BUNDLED = MODELS / "gkswf.npz"
KIND = "splicecheck-gkswf"
VERSION = 3
MAX_BYTES = 32_000_000
"""Packed or unpacked. That holds a model of over 100,000 photos."""

_LARGEST_VALUE = 1e15  # far past any fitted value, and too small to overflow in a product


class ModelError(PhotoError):
    """A model cannot be fitted or read. The message names the cause and what to do."""


@functools.cache
def bundled_model() -> Model:
    return load_model(BUNDLED.read_bytes())


def dump_model(model: Model) -> bytes:
    """The bytes of the model's file."""
    arrays: dict[str, Any] = {"kind": KIND, "version": VERSION}
    for part, values in asdict(model).items():
        arrays |= {f"{part}.{name}": value for name, value in values.items()}
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, **arrays)
    return file.getvalue()


def load_model(data: bytes) -> Model:
    """The model in a file's bytes. Raises `ModelError` for anything else."""
    try:
        return _assemble(_read_arrays(data))
    except ModelError:
        raise
    except Exception as error:  # on damaged input, zipfile and NumPy raise a dozen unrelated types
        raise ModelError(Message("classifier-model-damaged")) from error


def _read_arrays(data: bytes) -> dict[str, Any]:
    foreign = ModelError(Message("classifier-model-foreign"))
    if not data.startswith(b"PK"):
        raise foreign
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "kind.npy" not in archive.namelist():
            raise foreign
        if max(len(data), sum(entry.file_size for entry in archive.infolist())) > MAX_BYTES:
            raise ModelError(Message("classifier-model-too-large", megabytes=MAX_BYTES // 10**6))
    with np.load(io.BytesIO(data), allow_pickle=False) as stored:
        if stored["kind"].tolist() != KIND:
            raise foreign
        if (version := int(stored["version"])) > VERSION:
            raise ModelError(Message("classifier-model-too-new", version=version, newest=VERSION))
        added = {"training.leak": np.array("unknown")} if version < 2 else {}
        added |= {"descriptor.extended": np.array(False)} if version < 3 else {}
        return dict(stored) | added


def _assemble(arrays: dict[str, Any]) -> Model:
    def numbers(name: str, *shape: int) -> Any:
        values = arrays[name].astype(np.float64, casting="safe")
        if values.shape != shape or not values.size or not (abs(values) < _LARGEST_VALUE).all():
            raise ValueError(f"{name} is not an array of {shape} finite numbers")
        return values if shape else float(values)

    vectors, photos = len(arrays["svm.weights"]), len(arrays["training.spliced"])
    descriptor = Descriptor(
        arrays["descriptor.reading"].item(),
        int(numbers("descriptor.k")),
        int(numbers("descriptor.block")),
        numbers("descriptor.extended") > 0,
    )
    svm = Svm(
        numbers("svm.centre", descriptor.size),
        numbers("svm.whitening", descriptor.size, 12),
        numbers("svm.support", vectors, 12),
        numbers("svm.weights", vectors),
        *(numbers(f"svm.{name}") for name in ("intercept", "gamma", "cost")),
    )
    calibration = Calibration(
        *(numbers(f"calibration.{name}") for name in Calibration.__dataclass_fields__)
    )
    features = numbers("training.features", photos, 12)
    if (features[:, 1::2] < 0).any():
        raise ValueError("a variance or a kurtosis is negative")
    training = TrainingSet(
        features,
        numbers("training.points", photos, 12) if arrays["version"] > 2 else svm.place(features),
        numbers("training.spliced", photos) > 0,
        numbers("training.margins", photos),
        arrays["training.leak"].item(),
    )
    if not (
        svm.gamma > 0
        and 0 <= calibration.low <= calibration.high <= 1
        and 0 < training.spliced.sum() < photos
        and training.leak in get_args(Leak)
    ):
        raise ValueError("a value is out of its range")
    return Model(descriptor, svm, calibration, training)
