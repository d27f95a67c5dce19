"""All the pairs of areas that look alike, at a cost that no photo can raise."""

import numpy as np

from splicecore.clones.keypoint_leads import keypoint_leads
from splicecore.clones.leads import Lead
from splicecore.clones.pairs import Pair, pair_from
from splicecore.clones.shift_leads import shift_leads
from splicecore.clones.views import Views
from splicecore.matching import warping

_KEYPOINT_LEADS, _SHIFT_LEADS = 7, 3
_SMALLEST_SIDE = 48
_SAME_PLACE = 2.0  # Pixels of the coarse view.


def find_pairs(views: Views) -> list[Pair]:
    if min(views.size) < _SMALLEST_SIDE:
        return []
    leads = [*shift_leads(views, _SHIFT_LEADS), *keypoint_leads(views, _KEYPOINT_LEADS)]
    pairs: list[Pair] = []
    for lead in leads:
        if not any(_follows(pair, lead) for pair in pairs) and (found := pair_from(views, lead)):
            pairs.append(found)
    return pairs


def _follows(pair: Pair, lead: Lead) -> bool:
    """Whether the lead is to this pair, in either direction."""
    x, y = lead.seeds.astype(int).T
    for area, matrix in ((pair.first, pair.matrix), (pair.second, np.linalg.inv(pair.matrix))):
        misses = warping.moved(lead.seeds, matrix) - warping.moved(lead.seeds, lead.matrix)
        if (area[y, x] & (np.hypot(*misses.T) < _SAME_PLACE)).sum() > len(x) / 3:
            return True
    return False
