import numpy as np

from splicecore.gkswf.descriptor import Descriptor
from splicecore.imaging.encoding import encode
from tests.synthetic import camera_photo
from training import classifier
from training.library.listing import Entry


def write_photos(folder, count):
    """`count` cameras to train on. The files of those in the test role are empty."""
    entries = []
    while sum(entry.role != "test" for entry in entries) < count:
        seed = len(entries)
        entry = Entry(f"{seed}.png", "", "", "", "", "", "Camera", f"camera{seed}", "")
        data = b"" if entry.role == "test" else encode(camera_photo(seed, (96, 128)), "PNG")
        (folder / entry.name).write_bytes(data)
        entries.append(entry)
    return entries


def test_both_classes_get_the_same_size_and_compression(tmp_path):
    entries = [entry for entry in write_photos(tmp_path, 2) if entry.role != "test"]
    codings = set()
    for pair in classifier.pairs(tmp_path, entries, np.random.default_rng(0)):
        untouched, spliced = ((one.rgb.shape, one.jpeg and one.jpeg.quality) for one in pair)
        assert untouched == spliced
        assert pair[0].sha256 != pair[1].sha256
        codings.add(untouched[1])
    assert codings == set(classifier.QUALITIES)


def test_training_is_seeded_and_never_opens_the_test_cameras(tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "PAIRS_PER_PHOTO", 2)
    entries = write_photos(tmp_path, 12)
    assert len(entries) > 12
    first, second = (classifier.describe(tmp_path, entries, (Descriptor(),)) for _ in range(2))
    assert np.array_equal(first.features[Descriptor()], second.features[Descriptor()])
    assert np.bincount(first.folds[first.spliced]).tolist() == [6, 6, 6, 6]
