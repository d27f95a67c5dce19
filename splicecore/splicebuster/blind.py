"""The unsupervised maps (Section II-C), before calibration."""

from dataclasses import replace

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import TooLittleEvidenceError
from splicecore.base.grids import weighted_blur
from splicecore.messages import Message
from splicecore.splicebuster.mixtures import fit_gaussian_uniform, fit_two_gaussians
from splicecore.splicebuster.windows import Windows, principal_axes

_FEWEST_WINDOWS = 60


def whitened(windows: Windows) -> Windows:
    """The same windows with their features reduced by PCA and whitened."""
    samples = windows.sample(windows.fill > 0)
    if len(samples) < _FEWEST_WINDOWS:
        raise TooLittleEvidenceError(Message("paper-too-little-grain"))
    mean, projection = (part.astype(np.float32) for part in principal_axes(samples))
    return replace(windows, features=(windows.features - mean) @ projection)


def gaussian_uniform(windows: Windows) -> FloatArray:
    """The log of each whitened window's distance from the host, less that of a typical window."""
    host = fit_gaussian_uniform(windows.sample(windows.fill > 0))
    # A window with fewer usable cells is that much noisier, which is no evidence.
    return _centred(np.log(host.distance(windows.features) * windows.fill + 1), windows)


def gaussian_gaussian(windows: Windows) -> FloatArray:
    """The same for the ratio of the distances from the host and from the other class."""
    host, other = fit_two_gaussians(windows.sample(windows.fill > 0))
    near, far = (model.distance(windows.features) * windows.fill + 1 for model in (host, other))
    return _centred(np.log(near / far), windows)


def smoothed(scores: FloatArray, windows: Windows) -> FloatArray:
    """Each place gets a mean over the windows that cover it; NaN where it is not assessed."""
    return weighted_blur(scores, windows.fill, 0.35 * windows.size / windows.step)


def _centred(scores: FloatArray, windows: Windows) -> FloatArray:
    smooth = smoothed(scores, windows)
    return np.asarray(smooth - np.nanquantile(smooth, 0.3), np.float32)
