import numpy as np
import pytest
from PIL import Image, ImageDraw

import splicecore
from benchmarks import layouts
from splicecore.base.geometry import Box
from splicecore.detectors.marked import find_marks
from splicecore.synthesis.composites import Treatment
from tests.files import noise, saved
from tests.synthetic import camera_photo

PHOTO = np.asarray(Image.fromarray(camera_photo()).resize((1184, 864))) // 3 * 2


def star(width, points=4, waist=None):
    """With no `waist`, a star with hollow sides that is drawn otherwise than the detector's."""
    if waist:
        angles = np.arange(2 * points) * np.pi / points
        reach = np.resize([1, waist], 2 * points)
        x, y = reach * np.sin(angles), reach * np.cos(angles)
    else:
        angles = np.linspace(0, 2 * np.pi, 400)
        x, y = (1.1 * np.sign(v) * np.abs(v) ** 3.1 for v in (np.sin(angles), np.cos(angles)))
    mask = Image.new("F", (400, 400))
    ImageDraw.Draw(mask).polygon(list(zip(200 + 200 * x, 200 + 200 * y, strict=True)), 1.0)
    return np.asarray(mask.resize((width, width), Image.Resampling.BOX))


def marked(mask=None, opacity=0.5, colour=(255, 255, 255), right=32, bottom=32, photo=PHOTO):
    mask = star(48) if mask is None else mask
    pixels = photo.astype(float)
    under = pixels[-bottom - len(mask) : -bottom, -right - len(mask) : -right]
    under += (colour - under) * opacity * mask[..., None]
    return pixels.round().astype(np.uint8)


def centre(region):
    return region.box.left + region.box.width / 2, region.box.top + region.box.height / 2


@pytest.mark.parametrize(("scale", "quality"), [(1, 92), (0.85, 75), (0.5, 60), (2.5, 85)])
def test_the_sparkle_is_found_in_its_place_at_any_size(scale, quality):
    (region,) = find_marks(Treatment(scale, quality).apply(marked()).rgb)
    assert centre(region) == pytest.approx((scale * (1184 - 56), scale * (864 - 56)), abs=3 * scale)
    assert region.box.width > 48 * scale


@pytest.mark.parametrize(
    "options",
    [{"right": 10}, {"mask": star(36), "opacity": 0.3, "right": 80, "bottom": 80}],
    ids=["trimmed", "small and faint"],
)
def test_its_place_and_strength_may_vary(options):
    assert find_marks(marked(**options))


LOOKALIKES = {
    "a white logo": {"opacity": 1},
    "the logo in its colour": {"opacity": 1, "colour": (70, 130, 240)},
    "a golden star": {"opacity": 1, "colour": (220, 180, 60)},
    "a diamond": {"mask": star(48, waist=0.707)},
    "a thin glint": {"mask": star(48, waist=0.2)},
    "a star of five points": {"mask": star(48, 5, 0.4)},
    "a disc": {"mask": star(48, 20, 1)},
    "in the scene": {"right": 400, "bottom": 300},
    "along the edge": {"right": 120, "bottom": 10},
    "a large logo": {"mask": star(160)},
    "an app's grey icon": {"photo": np.full_like(PHOTO, 20)},
}


@pytest.mark.parametrize("options", LOOKALIKES.values(), ids=LOOKALIKES)
def test_what_only_looks_like_it_is_no_mark(options):
    assert not find_marks(marked(**options))
    assert not find_marks(Treatment(0.85, 75).apply(marked(**options)).rgb)


def test_no_size_or_content_makes_a_mark_or_an_error():
    rng = np.random.default_rng(0)
    shapes = [(1, 1), (3, 2000), (2000, 51), *rng.integers(40, 700, (30, 2))]
    for seed, shape in enumerate(shapes):
        assert not find_marks(noise((*shape, 3), seed))
        assert not find_marks(np.full((*shape, 3), 255 * (seed % 2), np.uint8))


def test_each_photo_of_a_collage_is_searched_and_each_mark_told_once():
    panels = [Box(0, 0, 1184, 864), Box(0, 864, 1184, 864)]
    regions = find_marks(np.vstack([marked(), marked()]), panels)
    assert [region.number for region in regions] == [1, 2]


def test_the_mark_on_a_photo_in_a_screenshot_is_a_sign_of_ai():
    staged = layouts.screenshot(marked(), seed=1)
    case = splicecore.examine(staged.data)
    (panel,), evidence = staged.panels, case.evidence[0]
    assert (case.answer, evidence.kind) == ("signs_of_ai", "watermark")
    inset = 56 * panel.width / 1184
    corner = panel.left + panel.width - inset, panel.top + panel.height - inset
    assert centre(evidence.regions[0]) == pytest.approx(corner, abs=3)
    assert "watermark" not in [
        each.kind for each in splicecore.examine(saved(PHOTO, "PNG")).evidence
    ]
