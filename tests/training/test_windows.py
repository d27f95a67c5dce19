import numpy as np

from training.windows import Mistake, Windows, varied
from training.workspace import write_arrays


def test_a_window_holds_its_spot_wherever_that_lies():
    rng = np.random.default_rng(0)
    for row, col in rng.integers((330, 456), size=(60, 2)):
        picture = np.zeros((336, 462, 4), np.uint8)
        picture[row : row + 6, col : col + 6, 3] = 255
        window = varied(picture, (row + 3, col + 3), (224, 280), rng)
        assert window.shape == (224, 280, 5)
        assert window[..., 3].max() > 127 and window[..., 4].max() == 255


def test_a_mined_picture_comes_far_more_often_than_its_share(tmp_path):
    for number in range(50):
        picture = np.zeros((336, 462, 4), np.uint8)
        picture[..., 3] = 100 * (number == 7)  # A tag, which the changes of tone leave alone.
        write_arrays(tmp_path / f"{number}.npz", {"overview": picture})

    def share(mistakes):
        batch = Windows(tmp_path, range(50), 200, mistakes).draw(np.random.default_rng(0), 0)
        return batch[:, 0, 0, 3].astype(bool).mean()

    assert share([]) < 0.06 and 0.09 < share([Mistake(7, 10, 10)]) < 0.25
