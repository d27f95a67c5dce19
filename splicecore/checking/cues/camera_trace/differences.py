"""How each block's trace differs from the others in its photo.

Traces reach the fusion network only in this form, so it cannot learn which cameras were hosts in
training.
"""

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.grids import blur, contrast
from splicecore.cells.blocks import BlockGrid

AXES = 10
DIFFERENCES = (
    *("distance", "relative_distance", "whitened_distance", "unexplained", "lean"),
    *("contrast", "local_distance", "typical_distance"),
)

_SAMPLES = 3000


def differences(
    embedded: FloatArray, grid: BlockGrid, reach: int
) -> tuple[dict[str, FloatArray], FloatArray]:
    """A plane for each of `DIFFERENCES`, and the main whitened axes (rows, cols, AXES)."""
    usable, look = grid.usable, np.dstack([grid.colour.mean(axis=2), grid.texture])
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
    measured = {
        "distance": 2 * distance,
        "relative_distance": np.log(distance / typical + 0.1),
        "whitened_distance": np.log(unusual / np.median(unusual[chosen])),
        "unexplained": 2 * np.linalg.norm(unexplained, axis=1),
        "lean": np.arcsinh(lean / 3),
        "contrast": 2 * contrast(embedded, reach),
        "local_distance": 2 * np.linalg.norm(embedded - blur(embedded, 2.0 * reach), axis=2),
    }
    planes = {name: values.reshape(grid.shape) * usable for name, values in measured.items()}
    planes["typical_distance"] = np.full(grid.shape, 2 * typical, np.float32)
    return planes, main.reshape(*grid.shape, AXES) * usable[..., None] / 3


def robust_centre(samples: FloatArray) -> FloatArray:
    """The middle of the larger part of `samples` (n, d), which a splice cannot drag along."""
    centre = np.median(samples, axis=0)
    for _ in range(4):
        distances = ((samples - centre) ** 2).sum(axis=1)
        centre = samples[distances <= np.quantile(distances, 0.6)].mean(axis=0)
    return np.asarray(centre)
