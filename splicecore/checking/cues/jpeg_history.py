"""The JPEG history cue: areas that lack an earlier save which the rest went through."""

import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.grids import blur
from splicecore.base.scoremap import Scale
from splicecore.cells.blocks import BlockGrid
from splicecore.cells.double_jpeg import EVIDENCE
from splicecore.cells.saves import saves
from splicecore.checking.cue import Cue, Reading
from splicecore.imaging.photo import Photo


def measure(photo: Photo, grid: BlockGrid) -> Reading | None:
    history = photo.derived(saves).lacked
    if history is None:
        return None
    evidence = grid.from_cells(history.evidence)
    here, near, far, overall = (
        dict(zip(EVIDENCE, np.moveaxis(values, 2, 0), strict=True))
        for values in (
            evidence,
            blur(evidence, 1.3),
            blur(evidence, 3),
            np.broadcast_to(evidence.mean(axis=(0, 1)), evidence.shape),
        )
    )

    def balance(planes: dict[str, FloatArray], kind: str) -> FloatArray:
        """From −1 (shares the earlier save) to 1 (lacks it)."""
        pasted, host = planes[f"{kind}_pasted"], planes[f"{kind}_host"]
        return np.asarray((pasted - host) / (pasted + host + 1 / grid.pool))

    channels = {
        **{name: np.log1p(plane) / 1.5 for name, plane in here.items()},
        "balance_near": balance(near, "steps"),
        "balance_far": 2 * balance(far, "steps"),
        "mean_balance": 2 * balance(near, "mean"),
        "free_balance": 2 * balance(near, "free"),
        "balance_overall": 2 * balance(overall, "steps"),
        "host_overall": 0.5 + np.log1p(overall["steps_host"]) / 2,
    }
    return Reading(channels, display=channels["balance_near"])


CUE = Cue(
    key="jpeg_history",
    scale=Scale(low=-0.3, high=0.8, threshold=np.inf),
    channels=(
        *EVIDENCE,
        *("balance_near", "balance_far", "mean_balance", "free_balance"),
        *("balance_overall", "host_overall"),
    ),
    measure=measure,
)
