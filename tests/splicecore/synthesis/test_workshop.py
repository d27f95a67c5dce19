import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splicecore import load_photo
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.workshop import MIN_SIDE, lay_out, splice

sizes = st.tuples(*[st.integers(MIN_SIDE, 5000)] * 2)
shares = st.tuples(*[st.floats(0, 1)] * 2)


def holds(outer, inner):
    return all(
        a.start <= b.start < b.stop <= a.stop
        for a, b in zip(outer.slices, inner.slices, strict=True)
    )


@settings(derandomize=True, database=None, deadline=None)
@given(sizes, sizes, shares, shares, shares)
def test_the_piece_lies_on_both_photos_wherever_one_clicks(host, donor, cut_at, paste_at, extent):
    arrangement = lay_out(host, donor, cut_at, paste_at, extent)
    assert holds(arrangement.cut._make((0, 0, *donor)), arrangement.cut)
    assert holds(arrangement.cut._make((0, 0, *host)), arrangement.window)
    assert holds(arrangement.window, arrangement.place)
    assert arrangement.cut[2:] == arrangement.place[2:]


@pytest.mark.parametrize("blended", [False, True])
def test_the_true_mask_is_where_the_donor_shows_after_a_rescale(blended):
    host, donor = np.zeros((300, 400, 3), np.uint8), np.full((200, 200, 3), 255, np.uint8)
    arrangement = lay_out((400, 300), (200, 200), (0.5, 0.5), (0.7, 0.3), (0.3, 0.4), blended)
    data, truth = splice(host, donor, arrangement, Treatment(0.5, 80))
    assert truth.shape == (150, 200)
    assert truth[45, 140]
    donors_share = load_photo(data).rgb[..., 0] / 255
    assert ((donors_share > 0.5) != truth).mean() < 0.004
    assert ((donors_share[truth] < 0.9).mean() > 0.3) == blended
