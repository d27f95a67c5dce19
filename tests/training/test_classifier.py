import numpy as np

from splicecore.gkswf.descriptor import Descriptor
from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo
from training import classifier
from training.cameras import photos_for


def write_photos(folder, count):
    for seed in range(count):
        (folder / f"camera{seed:02}.png").write_bytes(encode(camera_photo(seed, (96, 128)), "PNG"))
    return sorted(folder.iterdir())


def test_both_classes_get_the_same_size_and_compression(tmp_path):
    codings = set()
    for pair in classifier.pairs(write_photos(tmp_path, 2), np.random.default_rng(0)):
        untouched, spliced = ((one.rgb.shape, one.jpeg and one.jpeg.quality) for one in pair)
        assert untouched == spliced
        assert pair[0].sha256 != pair[1].sha256
        codings.add(untouched[1])
    assert codings == set(classifier.QUALITIES)


def test_training_is_seeded_and_never_opens_the_test_cameras(tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "PAIRS_PER_PHOTO", 2)
    write_photos(tmp_path, 10)
    for path in photos_for("test", tmp_path):
        path.write_bytes(b"")
    first, second = (classifier.describe(tmp_path, (Descriptor(),)) for _ in range(2))
    assert np.array_equal(first.features[Descriptor()], second.features[Descriptor()])
    assert np.bincount(first.folds[first.spliced]).tolist() == [4, 4, 4, 4]
