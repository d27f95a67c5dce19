import numpy as np
import pytest
from scipy.signal import correlate

from splicecore.runtime.layers import NumPyOperations


@pytest.mark.parametrize(("side", "stride"), [(1, 1), (3, 1), (2, 2), (4, 2)])
@pytest.mark.parametrize("seed", range(3))
def test_a_layer_is_a_padded_and_strided_correlation(side, stride, seed):
    rng = np.random.default_rng(seed)
    rows, cols = 2 * rng.integers(1, 90, size=2)
    x = rng.standard_normal((1, rows, cols, 3), np.float32)
    kernel = rng.standard_normal((side, side, 3, 2), np.float32)
    weights = {"a.weight": kernel.reshape(-1, 2), "a.bias": np.float32([1, -2])}
    margin = (side - stride) // 2
    padded = np.pad(x[0], [(margin, margin)] * 2 + [(0, 0)])
    whole = np.dstack([correlate(padded, kernel[..., n], "valid") for n in range(2)])
    result = NumPyOperations(weights).layer("a", x, 2, side, stride)
    assert result.shape == (1, rows // stride, cols // stride, 2)
    np.testing.assert_allclose(result[0], whole[::stride, ::stride] + [1, -2], atol=1e-4)
