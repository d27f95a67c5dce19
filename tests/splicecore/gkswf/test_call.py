from dataclasses import replace

import numpy as np
import pytest

import splicecore
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.storage import bundled_model
from splicecore.imaging.photo import Photo
from splicecore.synthesis.examples import example_of


@pytest.fixture(scope="module")
def photo():
    return splicecore.load_photo(example_of("quiet").path)


def sure_of(probability):
    """The bundled model, made to give every photo this probability."""
    model, offset = bundled_model(), np.log(probability / (1 - probability))
    return replace(model, calibration=replace(model.calibration, slope=0, offset=offset))


def test_the_bundled_model_knows_an_ordinary_photo(photo):
    call, model = splicecore.classify(photo), bundled_model()
    assert not call.unfamiliar
    assert np.array_equal(call.features, Descriptor().features(photo))
    margin = model.svm.decide(model.descriptor.features(photo))
    assert call.probability == model.calibration.probability(margin)


@pytest.mark.parametrize(
    ("probability", "label"), [(0.05, "not_spliced"), (0.5, "too_close_to_call"), (0.95, "spliced")]
)
def test_the_label_follows_the_probability(photo, probability, label):
    call = splicecore.classify(photo, sure_of(probability))
    assert (call.label, call.probability) == (label, pytest.approx(probability))


@pytest.mark.parametrize("offset", [-2, -0.1, 0.1, 2])
def test_there_is_always_a_side_and_it_is_the_more_probable_one(photo, offset):
    model = bundled_model()
    call = splicecore.classify(
        photo, replace(model, calibration=replace(model.calibration, offset=offset))
    )
    assert call.side == ("spliced" if call.probability > 0.5 else "not_spliced")


@pytest.mark.parametrize("kind", ["blank", "noise", "tiny"])
def test_an_unfamiliar_photo_gets_no_call_however_sure_the_svm(photo, kind):
    rgb = {
        "blank": np.full((400, 400, 3), 90, np.uint8),
        "noise": np.random.default_rng(0).integers(256, size=(400, 400, 3), dtype=np.uint8),
        "tiny": photo.rgb[::8, ::8],
    }[kind]
    call = splicecore.classify(Photo.from_pixels(rgb), sure_of(0.99))
    assert (call.label, call.unfamiliar) == ("too_close_to_call", True)


def test_any_pixels_give_a_finite_call_or_a_photo_error():
    rng = np.random.default_rng(0)
    for _ in range(60):
        shape = rng.integers(1, 70, 2)
        rgb = rng.integers(rng.choice([1, 2, 256]), size=(*shape, 3), dtype=np.uint8)
        if np.prod(shape // 8) < 2:
            with pytest.raises(splicecore.PhotoError):
                splicecore.classify(Photo.from_pixels(rgb))
        else:
            call = splicecore.classify(Photo.from_pixels(rgb))
            assert 0 <= call.probability <= 1
            assert np.isfinite(call.features).all()
