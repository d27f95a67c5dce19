import numpy as np

from splicecore.gkswf.descriptor import Descriptor
from training import classifier
from training.library.listing import Entry


def test_the_folds_share_no_scene_and_hold_no_photo_for_testing(tmp_path):
    entries = [Entry(f"{n}.jpg", "", "", "", "", "", "", f"scene{n // 2}", "") for n in range(120)]
    for entry in entries:
        (tmp_path / entry.name).touch()
    shelves = classifier.fold_shelves(tmp_path, entries)
    scenes = [{entry.scene for entry in shelf.entries} for shelf in shelves]
    wanted = {entry.scene for entry in entries if entry.role in ("cues", "fusion")}
    assert sorted(scene for fold in scenes for scene in fold) == sorted(wanted)


def test_training_is_seeded_and_has_both_classes_in_each_fold(make_shelf):
    shelves = [make_shelf(count=12)] * 2
    first, second = (classifier.describe(shelves, 2) for _ in range(2))
    features = first.features[Descriptor()]
    assert np.array_equal(features, second.features[Descriptor()])
    assert len(np.unique(features, axis=0)) == 8
    assert first.features[Descriptor(extended=True)].shape == (8, 267)
    assert first.folds[first.spliced].tolist() == [0, 0, 1, 1]
