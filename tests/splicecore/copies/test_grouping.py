import numpy as np

from benchmarks import layouts, reposts
from splicecore import Photo, load_photo
from splicecore.copies import grouping
from splicecore.copies.grouping import Grouping
from splicecore.copies.sketch import sketch_of
from splicecore.layout.panels import find_panels
from tests.copies import edited, reposted, second_shot, street


def links(pictures, capacity=50):
    photos = [load_photo(p) if isinstance(p, bytes) else Photo.from_pixels(p) for p in pictures]
    groups = Grouping(capacity)
    return [groups.add(at, sketch_of(p, find_panels(p.rgb))) for at, p in enumerate(photos)]


def test_each_kind_of_repost_finds_its_photo_without_trying_every_pair(monkeypatch):
    tried, verify = [], grouping.show_one_picture
    monkeypatch.setattr(
        grouping, "show_one_picture", lambda *pair: tried.append(1) or verify(*pair)
    )
    rng, count = np.random.default_rng(0), len(reposts.KINDS)
    copies = [reposts.repost(street(seed), kind, rng) for seed, kind in enumerate(reposts.KINDS)]
    assert links([*map(street, range(count)), *copies]) == [None] * count + [*range(count)]
    assert len(tried) < 2 * count


def test_all_copies_name_the_first_even_an_edited_one():
    assert links([reposted(street()), street(1), street(), edited()]) == [None, None, 0, 0]


def test_a_second_shot_a_collage_and_a_like_page_are_no_copies():
    collage = layouts.collage([street(0), street(1)], 0).data
    screenshots = [layouts.screenshot(street(seed), 0).data for seed in (2, 3)]
    assert not any(
        link is not None
        for link in links([street(0), second_shot(0), collage, street(1), *screenshots])
    )


def test_equal_files_are_copies_even_without_keypoints():
    plain, dot = np.zeros((50, 50, 3), np.uint8), np.zeros((1, 1, 3), np.uint8)
    assert links([plain, dot, plain + 1, plain]) == [None, None, None, 0]


def test_only_the_latest_pictures_are_remembered():
    pictures = [*map(street, range(3)), reposted(street(2)), reposted(street(0))]
    assert links(pictures, capacity=2) == [None, None, None, 2, None]
