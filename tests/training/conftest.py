import itertools

import numpy as np
import pytest

from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import blob_mask
from tests.synthetic import camera_photo
from training.library.gather import blob_id
from training.library.listing import Entry, role_of
from training.library.shelf import Shelf
from training.library.things import NO_KIND, PERSON, head_of
from training.workspace import write_arrays


@pytest.fixture
def make_shelf(tmp_path):
    """Made-up photos in the role "cues", each with two outlined things."""

    def make(shape=(240, 320), count=5):
        scenes = (name for n in itertools.count() if role_of(name := f"scene{n}") == "cues")
        entries = []
        for seed, scene in zip(range(count), scenes, strict=False):
            data = encode(camera_photo(seed, shape), "JPEG", quality=90)
            (tmp_path / f"{scene}.jpg").write_bytes(data)
            entries.append(Entry(f"{scene}.jpg", "a/b", "", "", blob_id(data), "", "X", scene, ""))
        shelf, rng = Shelf(tmp_path, entries, "cues"), np.random.default_rng(0)
        for entry in entries:
            masks = np.array([blob_mask((256, 256), share, rng) for share in (0.05, 0.2)])
            head = np.divide(head_of(masks[0]), 256) * (1, shape[0] / shape[1], 1)
            things = {
                "logits": np.where(masks, 60, -60).astype(np.int8),
                "meanings": rng.normal(0, 0.4, (2, 6)),
                "salience": np.array([2.0, 0.5]),
                "kinds": np.array([PERSON, NO_KIND]),
                "hidden": np.zeros(2),
                "heads": np.array([(0, *head)]),
                "poses": rng.normal(0, 0.1, (1, 6)),
                "scene": rng.normal(0, 0.4, 6),
            }
            shelf.prepared("outlines", entry).parent.mkdir(parents=True, exist_ok=True)
            write_arrays(shelf.prepared("outlines", entry), things)
        return shelf

    return make
