from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

import splicecore
from benchmarks import layouts
from splicecore import Photo
from splicecore.base.geometry import Box
from splicecore.base.paths import EXAMPLES
from splicecore.detectors.generated import panels
from splicecore.detectors.generated.heads import Look, load_heads
from splicecore.detectors.generated.panels import judge_panels
from splicecore.detectors.generated.tiles import MOST_TILES, TILE, tiles, trace
from splicecore.imaging.encoding import encode
from splicecore.rendering import wording
from splicecore.runtime.descriptions import middle
from tests.cases import text

PHOTOS = ["festival", "pier-earlier", "stock/dogs", "stock/stream", "stock/sunset"]
EDITED = ["pier", "post", "rocket", "storm", "tower", "volcano"]


def example(name):
    return splicecore.load_photo(EXAMPLES / f"{name}.jpg")


def judged(photo):
    return judge_panels(photo, [Box(0, 0, photo.width, photo.height)])


def lower_the_limit(monkeypatch, by):
    heads = load_heads()
    monkeypatch.setattr(panels, "load_heads", lambda: replace(heads, limit=heads.limit - by))


def cartoon():
    picture = Image.new("RGB", (640, 480), (140, 205, 250))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 360, 640, 480), (90, 190, 80), "black", 4)
    pen.rectangle((200, 220, 420, 400), (250, 220, 140), "black", 5)
    pen.polygon([(170, 220), (310, 100), (450, 220)], (210, 50, 40), "black", 5)
    pen.rectangle((285, 310, 335, 400), (130, 80, 30), "black", 5)
    pen.ellipse((450, 30, 540, 120), "yellow", "black", 5)
    grain = np.random.default_rng(0).normal(0, 1.5, (480, 640, 1))
    return (np.asarray(picture) + grain).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("name", PHOTOS + EDITED)
def test_no_example_that_a_camera_took_looks_generated(name):
    (judgement,) = judged(example(name))
    assert not judgement.looks_generated
    assert name in EDITED or judgement.medium == "photo"


def test_any_picture_gives_a_square_and_a_few_tiles():
    rng = np.random.default_rng(0)
    for height, width in [(160, 160), (160, 9000), *rng.integers(160, 3000, (30, 2))]:
        rgb, side = np.zeros((height, width, 3), np.uint8), min(height, width)
        assert middle(rgb).shape == (side, side, 3)
        count, *shape = np.shape(tiles(rgb))
        assert 1 <= count <= MOST_TILES and shape == [TILE, TILE, 3]


def test_the_tiles_are_the_pictures_own_pixels_from_top_to_bottom():
    rgb = np.zeros((5 * TILE, 6 * TILE, 3), np.uint8)
    rgb[..., 0], rgb[..., 1] = np.indices(rgb.shape[:2]) // TILE
    rows, cols = zip(
        *{tuple(np.unique(t[..., :2].reshape(-1, 2), axis=0).ravel()) for t in tiles(rgb)},
        strict=True,
    )
    assert len(rows) == MOST_TILES and set(rows) == set(range(5)) and len(set(cols)) >= 4


def test_the_score_is_repeatable_and_the_look_outlasts_shrinking_which_raises_no_score():
    rgb = example("festival").rgb
    assert judged(Photo.from_pixels(rgb)) == judged(Photo.from_pixels(rgb.copy()))
    shrunk = np.asarray(Image.fromarray(rgb).reduce(2))
    copy = splicecore.load_photo(encode(shrunk, "JPEG", quality=75))
    heads, before, after = load_heads(), Look.of(rgb), Look.of(copy.rgb)
    by_look_alone = heads.score(replace(before, described=after.described))
    assert by_look_alone == pytest.approx(heads.score(before), abs=0.8)
    assert heads.score(after) <= heads.score(before)


def test_a_score_above_the_limit_leads_the_answer_with_its_own_rates(monkeypatch):
    photo = example("festival")
    score = load_heads().score(Look.of(photo.rgb))
    lower_the_limit(monkeypatch, -score - 0.01)
    assert splicecore.examine(photo).answer != "signs_of_ai"
    lower_the_limit(monkeypatch, -score + 0.01)
    case = splicecore.examine(photo)
    assert (case.answer, case.evidence[0].kind) == ("signs_of_ai", "generated")
    assert not case.evidence[0].regions
    assert "in 10 pictures made by AI" in text(*wording.worth(case))


def test_the_photo_in_a_screenshot_is_judged_as_it_is_alone():
    photo = example("stock/dogs")
    shown = splicecore.load_photo(layouts.screenshot(photo.rgb, 0).data)
    (inside,) = judge_panels(shown, splicecore.check(shown).panels)
    assert inside.medium == "photo"
    assert inside.score == pytest.approx(judged(photo)[0].score, abs=0.5)


def test_all_the_tiles_are_read_only_where_they_could_change_the_answer(monkeypatch):
    rgb, read = example("festival").rgb, []
    whole = load_heads().score(Look.of(rgb))

    def noted(rgb, most=MOST_TILES):
        read.append(most)
        return trace(rgb, most=most)

    monkeypatch.setattr(panels, "trace", noted)
    lower_the_limit(monkeypatch, -whole - 5)
    assert judged(Photo.from_pixels(rgb))[0].score == pytest.approx(-5, abs=2) and read == [3]
    lower_the_limit(monkeypatch, -whole - 0.5)
    assert judged(Photo.from_pixels(rgb))[0].score == pytest.approx(-0.5) and read[-1] == MOST_TILES


def test_in_a_collage_the_photo_that_speaks_is_outlined_and_more_is_asked_of_it(monkeypatch):
    monkeypatch.setattr(panels, "_OUT_OF_REACH", np.inf)  # So that every score is exact.
    parts = [example(name).rgb[100:420, 200:520] for name in ("festival", "stock/stream")]
    photo, boxes = Photo.from_pixels(np.hstack(parts)), [Box(x, 0, 320, 320) for x in (0, 320)]
    low, high = sorted(judge_panels(photo, boxes), key=lambda each: each.score)
    assert judge_panels(photo, [high.panel])[0].score > high.score
    lower_the_limit(monkeypatch, -(low.score + high.score) / 2)
    evidence = splicecore.examine(photo, panels=boxes).evidence[0]
    assert [region.box for region in evidence.regions] == [high.panel]
    assert "outlined photo has" in str(evidence.says)


def test_a_drawing_is_called_that_and_not_accused_whatever_its_score(monkeypatch):
    lower_the_limit(monkeypatch, 100)
    case = splicecore.examine(Photo.from_pixels(cartoon()))
    (told,) = (each for each in case.evidence if each.kind in ("generated", "not_a_photo"))
    assert told.sign is None and "a drawing" in str(told.says)


def test_what_cannot_be_assessed_is_not_accused(monkeypatch):
    lower_the_limit(monkeypatch, 100)
    rgb = example("festival").rgb
    assert not judged(Photo.from_pixels(rgb[:159])) and judged(Photo.from_pixels(rgb[200:360]))
    assert not judged(Photo.from_pixels(np.full((400, 400, 3), 90, np.uint8)))
    assert splicecore.examine(encode(rgb, "JPEG", quality=5)).answer == "cannot_assess"


def test_more_is_asked_of_a_small_copy_than_of_a_large_one():
    rgb = example("festival").rgb
    look, heads = Look.of(rgb), load_heads()
    sides = 200, 512, 800, 1200
    tiny, small, usual, large = (heads.score(replace(look, short_side=side)) for side in sides)
    assert tiny < small < usual == large
