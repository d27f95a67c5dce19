"""What the classifier answers for one photo."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.cells.usable import survey
from splicecore.gkswf.model import Calibration, Model
from splicecore.gkswf.storage import bundled_model
from splicecore.imaging.photo import Photo, require_photo

Side = Literal["spliced", "not_spliced"]
Label = Literal[Side, "too_close_to_call"]

_LEAST_USABLE_SHARE = 0.1  # A blank picture is perfectly even, which must not read as "clean".


@dataclass(frozen=True, eq=False)
class Call:
    label: Label
    probability: float
    """Of "spliced", among photos of which half are spliced."""
    features: FloatArray = field(repr=False)
    """The 12 values of `descriptor.FEATURE_NAMES`."""
    unfamiliar: bool
    """Whether the photo is unlike all in training. Its probability then means little."""
    lean: float
    """The SVM's margin, counted from even odds: above 0 is the spliced side."""

    @property
    def side(self) -> Side:
        """Which way the SVM leans, however slightly."""
        return "spliced" if self.lean > 0 else "not_spliced"


def classify(photo: Photo, model: Model | None = None) -> Call:
    """Whether the photo as a whole looks spliced, to the bundled model or to another.

    The docstring of `splicecore.gkswf` describes the method and its paper.

    Args:
        photo: From `load_photo` or `Photo.from_pixels`.
        model: One that `splicecheck train` fitted; by default the bundled one.

    Returns:
        The label, the SVM's side, the probability of a splice, and the 12 features.

    Raises:
        PhotoError: If the photo is smaller than two blocks.
        TypeError: If `photo` is not a `Photo`.

    Example:
        >>> rgb = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
        >>> classify(Photo.from_pixels(rgb)).features.shape
        (12,)
    """
    require_photo(photo)
    model = model or bundled_model()
    svm, calibration = model.svm, model.calibration
    features = model.descriptor.features(photo)
    margin = svm.decide(features)
    probability = calibration.probability(margin).item()
    distances = np.linalg.norm(model.training.points - svm.place(features), axis=1)
    unfamiliar = bool(
        distances.min() > calibration.reach
        or photo.width * photo.height < calibration.fewest_pixels
        or photo.derived(survey).usable.mean() < _LEAST_USABLE_SHARE
    )
    label = "too_close_to_call" if unfamiliar else _label_of(probability, calibration)
    return Call(label, probability, features[:12], unfamiliar, calibration.lean(margin).item())


def _label_of(probability: float, calibration: Calibration) -> Label:
    if probability > calibration.high:
        return "spliced"
    return "not_spliced" if probability < calibration.low else "too_close_to_call"
