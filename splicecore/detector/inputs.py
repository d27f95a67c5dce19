"""What the fusion network sees of a photo.

Traces enter only as distances within the photo, so the network cannot learn which cameras were
hosts in training. Every channel is the same under flips and quarter turns.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.grids import block_means, blur, pad_to
from splicecore.cells.double_jpeg import CHANNELS as JPEG_EVIDENCE
from splicecore.cells.grid import CELL
from splicecore.cells.saves import saves
from splicecore.cells.usable import survey
from splicecore.detector.cues.camera_trace.embedding import Trace, robust_centre
from splicecore.detector.cues.seams import seam_logits
from splicecore.imaging.photo import Photo
from splicecore.runtime.weights import Weights

CUE_CHANNELS = {"jpeg_history": slice(16, 28), "seams": slice(28, 31)}
"""The cues that the network can do without. Zeros in their channels silence them."""
CHANNELS = 45
AXES = 10
DESCRIPTORS = (slice(0, AXES), slice(AXES, 2 * AXES), slice(2 * AXES, 2 * AXES + 6))
"""The parts of `Inputs.descriptors`: the small window's trace, the large one's, and the look."""

_SAMPLES = 3000


@dataclass(frozen=True, eq=False)
class Inputs:
    """Arrays (rows, cols, ...) over the blocks inside the photo's frame."""

    channels: FloatArray
    descriptors: FloatArray
    usable: BoolArray
    blocks: tuple[slice, slice]
    """Where these blocks lie in the grid of the whole photo."""
    cues: dict[str, FloatArray]
    """A map for each cue that applies.

    "camera_trace" is the distance from the photo's centre, 0 to 2. "jpeg_history" runs from −1
    (shares the earlier compression) to 1 (lacks it). "seams" is the chance of one, 0 to 1.
    """


def gather(photo: Photo, trace: Trace, seam_weights: Weights) -> Inputs:
    """The network's inputs for a photo as stored, which has usable cells."""
    cells = photo.derived(survey)
    rows, cols = (
        slice(part.start // trace.pool, -(-part.stop // trace.pool)) for part in cells.picture
    )
    fill = trace.fill[rows, cols]
    usable = fill > 0
    colour = block_means(cells.colour.astype(np.float32), trace.pool)[rows, cols] / 255
    texture = trace.texture[rows, cols]
    brightness = colour.mean(axis=2)
    saturation = colour.max(axis=2) - colour.min(axis=2)

    small, large = (
        _compare(embedded[rows, cols], usable, np.dstack([brightness, texture]), reach)
        for embedded, reach in zip(trace.embeddings, (1, 3), strict=True)
    )
    table, history = photo.derived(saves).shared_table, photo.derived(saves).partial
    if history:
        jpeg = _jpeg_channels(block_means(history.evidence, trace.pool)[rows, cols], trace.pool)
    else:
        jpeg = np.zeros((*fill.shape, CHANNELS), np.float32)[..., CUE_CHANNELS["jpeg_history"]]

    side = trace.pool * CELL
    inside = photo.rgb[rows.start * side : rows.stop * side, cols.start * side : cols.stop * side]
    odds = pad_to(seam_logits(inside, trace.pool, seam_weights), fill.shape)
    seams = expit(odds)
    outlines = np.dstack([np.clip(odds / 3 + 1, -1, 3), 3 * seams, usable]) * usable[..., None]

    step = table[:4, :4].mean() if table is not None else 8 if photo.lossy else 0.5
    context = np.broadcast_to([np.log(step) / 2, min(trace.pool, 3) - 1], (*fill.shape, 2))
    look = [
        2 * brightness - 1,
        2 * saturation,
        3 * texture - 1.5,
        2 * np.sqrt(_contrast(colour, 1)),
        2 * np.sqrt(_contrast(colour, 2)),
        2 * np.sqrt(np.linalg.norm(colour - blur(colour, 1), axis=2)),
        3 * _contrast(texture, 1),
        1 - fill,
        np.sqrt(block_means(cells.clipped.astype(np.float32), trace.pool)[rows, cols] / 32),
        np.exp(-12 * colour.min(axis=2)) + np.exp(-12 * (1 - colour.max(axis=2))),
    ]
    return Inputs(
        np.dstack([small[0], large[0], jpeg, outlines, *look, context]).astype(np.float32),
        np.dstack([small[1], large[1], 5 * colour, 5 * texture]).astype(np.float32),
        usable,
        (rows, cols),
        {
            "camera_trace": (small[0][..., 0] + large[0][..., 0]) / 4,
            **({"jpeg_history": jpeg[..., JPEG_EVIDENCE]} if history else {}),
            "seams": seams,
        },
    )


def _compare(
    embedded: FloatArray, usable: BoolArray, look: FloatArray, reach: int
) -> tuple[FloatArray, FloatArray]:
    """Eight channels on how each trace differs from the others, and its main whitened axes."""
    chosen = np.flatnonzero(usable)
    if len(chosen) > _SAMPLES:
        chosen = np.random.default_rng(0).choice(chosen, _SAMPLES, replace=False)
    flat = embedded.reshape(usable.size, -1)
    offsets = flat - robust_centre(flat[chosen])
    distance = np.linalg.norm(offsets, axis=1)
    typical = np.median(distance[chosen]) + 0.02
    host = chosen[distance[chosen] <= np.quantile(distance[chosen], 0.65)]

    covariance = offsets[host].T @ offsets[host] / len(host)
    covariance += np.eye(len(covariance), dtype=np.float32) * (typical**2 / 60)
    whitened = offsets @ np.linalg.inv(np.linalg.cholesky(covariance)).T
    unusual = np.linalg.norm(whitened, axis=1) + 0.1

    # What is left once brightness and texture have explained what they can of the host's trace.
    terms = blur(look, 0.6 * reach).reshape(usable.size, -1) - 0.5
    terms = np.column_stack([terms, terms**2, np.ones(usable.size, np.float32)])
    normal = (
        terms[host].T @ terms[host] + np.eye(terms.shape[1], dtype=np.float32) * len(host) / 2e3
    )
    unexplained = offsets - terms @ np.linalg.solve(normal, terms[host].T @ offsets[host])

    axes = np.linalg.eigh(whitened[chosen].T @ whitened[chosen])[1][:, ::-1][:, :AXES]
    main = whitened @ axes
    lean = main[:, 0] * np.sign(main[chosen, 0].mean())
    channels = [
        2 * distance,
        np.log(distance / typical + 0.1),
        np.log(unusual / np.median(unusual[chosen])),
        2 * np.linalg.norm(unexplained, axis=1),
        np.arcsinh(lean / 3),
        2 * _contrast(embedded, reach).ravel(),
        2 * np.linalg.norm(embedded - blur(embedded, 2.0 * reach), axis=2).ravel(),
    ]
    known = np.column_stack(channels) * usable.reshape(-1, 1)
    everywhere = np.full((usable.size, 1), 2 * typical, np.float32)
    return (
        np.hstack([known, everywhere]).reshape(*usable.shape, -1),
        (main * usable.reshape(-1, 1) / 3).reshape(*usable.shape, -1),
    )


def _contrast(values: FloatArray, reach: int) -> FloatArray:
    """How much `values` (rows, cols, d) change across each block, `reach` blocks either side."""
    padded = cv2.copyMakeBorder(values, reach, reach, reach, reach, cv2.BORDER_REPLICATE)
    inner = slice(reach, -reach)
    down = padded[2 * reach :, inner] - padded[: -2 * reach, inner]
    across = padded[inner, 2 * reach :] - padded[inner, : -2 * reach]
    return np.asarray(np.sqrt(np.einsum("ijd->ij", down * down + across * across)), np.float32)


def _jpeg_channels(evidence: FloatArray, pool: int) -> FloatArray:
    def balance(smooth: FloatArray, pair: int) -> FloatArray:
        pasted, host = smooth[..., 2 * pair], smooth[..., 2 * pair + 1]
        return np.asarray((pasted - host) / (pasted + host + 1 / pool))

    near, far = blur(evidence, 1.3), blur(evidence, 3)
    overall = np.broadcast_to(evidence.mean(axis=(0, 1)), evidence.shape)
    return np.dstack(
        [
            np.log1p(evidence) / 1.5,
            balance(near, 0),
            2 * balance(far, 0),
            2 * balance(near, 1),
            2 * balance(near, 2),
            2 * balance(overall, 0),
            0.5 + np.log1p(overall[..., 1]) / 2,
        ]
    )
