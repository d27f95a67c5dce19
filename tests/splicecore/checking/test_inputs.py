from dataclasses import replace

import numpy as np
import pytest

from splicecore import Photo, Scale
from splicecore.checking.cue import Cue, Reading
from splicecore.checking.cues import CUES
from splicecore.checking.fusion import pasted_logits
from splicecore.checking.inputs import INPUT_ORDER, InputOrder, fusion_inputs
from splicecore.checking.verdict import conclude
from splicecore.checking.weighing import Weighing
from splicecore.runtime.manifest import ModelMismatchError
from splicecore.synthesis.composites import Treatment
from tests.synthetic import camera_photo, spliced_photo


def redness(photo, grid):
    red = grid.from_map(grid.rgb[..., 0] / 255)
    return Reading({"red": red}, display=red)


TRIAL = Cue("redness", Scale(0, 1, np.inf), ("red",), redness)


@pytest.fixture(scope="module")
def photo():
    """One that every cue applies to."""
    rgb = Treatment(quality=75).apply(camera_photo()).rgb
    rgb[120:296, 360:552] = spliced_photo()[120:296, 360:552]
    return Treatment(quality=95).apply(rgb)


def test_a_new_cue_gets_its_channel_and_its_map(photo):
    order = InputOrder((*CUES, TRIAL))
    inputs = fusion_inputs(photo, order=order)
    red = inputs.channels[order.channels.index("redness.red")]
    assert red[2, 3] == pytest.approx(photo.rgb[16:24, 24:32, 0].mean() / 255)
    finding = conclude(photo, Weighing(inputs, np.full(inputs.grid.shape, -9, np.float32)))
    assert list(finding.cues) == [cue.key for cue in order.cues]


@pytest.mark.parametrize("cues", [(*CUES, TRIAL), CUES[::-1], CUES[:-1]])
def test_weights_that_were_trained_on_other_channels_are_refused(photo, cues):
    with pytest.raises(ModelMismatchError, match="Train it again"):
        pasted_logits(fusion_inputs(photo, order=InputOrder(cues)))


def test_a_cue_must_measure_what_it_declares(photo):
    with pytest.raises(ValueError, match="redness declares"):
        fusion_inputs(photo, order=InputOrder((replace(TRIAL, channels=("green",)),)))


@pytest.mark.parametrize("silent", CUES, ids=lambda cue: cue.key)
def test_a_cue_that_does_not_apply_is_the_same_as_a_silenced_one(photo, silent):
    cues = [replace(cue, measure=lambda *_: None) if cue is silent else cue for cue in CUES]
    absent, whole = fusion_inputs(photo, order=InputOrder(tuple(cues))), fusion_inputs(photo)
    silenced = whole.without(silent.key)
    assert not np.array_equal(whole.channels, silenced.channels)
    np.testing.assert_array_equal(absent.channels, silenced.channels)
    np.testing.assert_array_equal(absent.descriptors, silenced.descriptors)
    assert silent.key not in conclude(photo, Weighing(absent, pasted_logits(absent))).cues


@pytest.mark.parametrize(("pool", "shape"), [(None, (41, 50)), (2, (21, 25)), (3, (14, 17))])
def test_blocks_can_be_given_a_size(pool, shape):
    inputs = fusion_inputs(Photo.from_pixels(camera_photo(shape=(333, 405))), pool)
    assert inputs.channels.shape == (len(INPUT_ORDER.channels), *shape)
    assert pasted_logits(inputs).shape == shape


@pytest.mark.parametrize("seed", range(6))
def test_every_block_gets_a_value_from_every_cue(seed):
    rng = np.random.default_rng(seed)
    shape, pool = rng.integers(160, 400, size=2), int(rng.integers(1, 10))
    inputs = fusion_inputs(Photo.from_pixels(camera_photo(seed, shape)), pool)
    assert inputs.channels.shape[1:] == tuple(-(-(shape // 8) // pool))
    assert np.isfinite(inputs.channels).all()
