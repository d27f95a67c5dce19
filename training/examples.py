"""Composes the example photos, their true masks and their credits.

python -m training.wallpapers FOLDER
python -m training.examples FOLDER
"""

import argparse
import json
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from splicecore.base.arrays import BoolArray, ByteArray
from splicecore.base.geometry import Box
from splicecore.base.paths import EXAMPLES
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.synthesis.composites import Treatment, paste, rescale
from splicecore.synthesis.examples import INDEX, Example, ExampleKind

SEED = 0
BY_4 = "CC BY 4.0, https://creativecommons.org/licenses/by/4.0/"
BY_2 = "CC BY 2.0, https://creativecommons.org/licenses/by/2.0/"
CC0 = "CC0 1.0"
WALLPAPERS = "Debian's lomiri-wallpapers-16.04"
SKLEARN = "scikit-learn"
CREDITS_HEAD = """# Example photos

`training/examples.py` composes these photos and writes this page. In `masks/`, white is pasted.
The photos keep their authors' licences:

"""

Outline = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Source:
    file: str
    author: str
    licence: str
    package: str = WALLPAPERS

    @property
    def credit(self) -> str:
        name = Path(self.file).stem.partition("_by_")[0]
        return f"“{name}” by {self.author} ({self.licence}), from {self.package}"

    def pixels(self, wallpapers: Path) -> ByteArray:
        folder = files("sklearn.datasets.images") if self.package == SKLEARN else wallpapers
        return load_photo((folder / self.file).read_bytes()).rgb


@dataclass(frozen=True)
class CutOut:
    """An object inside a loose `outline` (x, y) of its photo, and where its top left goes."""

    source: Source
    outline: Outline
    place: tuple[int, int]
    scale: float = 1.0


@dataclass(frozen=True)
class Recipe:
    key: str
    title: str
    kind: ExampleKind
    lesson: str
    host: Source
    crop: Box
    """In the host's own pixels."""
    before: Treatment
    """Makes the copy of the host that the editor starts from."""
    cut_out: CutOut | None = None
    scale: float = 1.0
    quality: int = 92

    @property
    def example(self) -> Example:
        credit = f"{self.host.credit}; cropped and saved again."
        if self.cut_out:
            credit += f" Pasted in: part of {self.cut_out.source.credit}."
        return Example(self.key, self.title, self.kind, self.lesson, credit)


def _by_berasategi(name: str) -> Source:
    return Source(f"{name}_by_Aitzol_Berasategi.jpg", "Aitzol Berasategi", BY_4)


# fmt: off
TOWER = (
    (190, 24), (222, 24), (228, 66), (326, 112), (336, 176), (330, 228), (358, 250), (352, 312),
    (378, 334), (345, 366), (160, 340), (70, 330), (58, 266), (86, 232), (78, 172), (90, 104),
    (184, 62),
)
DAHLIA = (
    (305, 76), (400, 96), (452, 180), (446, 275), (385, 348), (305, 366), (210, 335), (160, 235),
    (180, 130), (235, 88),
)
FIR = (
    (2300, 800), (2370, 930), (2440, 1070), (2400, 1170), (2370, 1225), (2260, 1235), (2165, 1200),
    (2155, 1080), (2235, 900),
)
# fmt: on

RECIPES = (
    Recipe(
        "tower",
        "Tower above a meadow",
        "found",
        "The tower comes from another photo. It carries another camera's fine pattern, and the "
        "check outlines it.",
        _by_berasategi("aitzgorri"),
        Box(0, 200, 2560, 1856),
        Treatment(0.45, 85),
        CutOut(Source("china.jpg", "danielbuechele", BY_2, SKLEARN), TOWER, (470, 190)),
    ),
    Recipe(
        "stream",
        "Forest stream",
        "quiet",
        "Nothing was pasted in, and the check finds nothing. That does not vouch for a caption: "
        "the check cannot know where or when a photo was taken.",
        _by_berasategi("life"),
        Box(912, 704, 1152, 832),
        Treatment(),
    ),
    Recipe(
        "dahlia",
        "Dahlia among dandelions",
        "found",
        "The dahlia comes from another photo, and the check outlines it. It says where the "
        "pixels differ, not who changed them or why.",
        Source("seeding_by_Clements_Engelhardt.jpg", "Clemens Engelhardt", CC0),
        Box(0, 0, 4160, 2988),
        Treatment(0.277, 85),
        CutOut(Source("flower.jpg", "vultilion", BY_2, SKLEARN), DAHLIA, (700, 400)),
    ),
    Recipe(
        "sunset",
        "Sunset from a summit",
        "misleading",
        "Nothing was pasted in, yet the large-edit model (GG) outlines the grass. It reacts to a "
        "change of texture as well as to a change of camera. A hot spot alone is no evidence.",
        _by_berasategi("sunset"),
        Box(164, 0, 3944, 2848),
        Treatment(0.292),
    ),
    Recipe(
        "fir",
        "Mountain path",
        "missed",
        "The fir tree comes from another photo, and the check misses it. After the edit the "
        "picture was shrunk and compressed, as a messaging app does, which wiped out the traces. "
        "“Nothing found” is not proof.",
        _by_berasategi("picosdeeuropa"),
        Box(0, 92, 3264, 2356),
        Treatment(),
        CutOut(_by_berasategi("aitzgorri"), FIR, (2600, 1150), 1.1),
        scale=0.3,
        quality=75,
    ),
    Recipe(
        "dogs",
        "Two dogs at a window",
        "quiet",
        "It looks staged, but nothing was pasted in, and the check finds nothing. An odd scene "
        "is no sign of an edit.",
        _by_berasategi("friends"),
        Box(0, 592, 2056, 1488),
        Treatment(0.56),
    ),
)


def cut(rgb: ByteArray, outline: Outline) -> tuple[ByteArray, BoolArray]:
    """The pixels of the outline's bounding box, and the object in it as GrabCut separates it."""
    points = np.array(outline, np.int32)
    inside = cv2.fillPoly(np.zeros(rgb.shape[:2], np.uint8), [points], (1,))
    box = Box(*cv2.boundingRect(cv2.dilate(inside, np.ones((41, 41), np.uint8))))
    pixels, inside = np.ascontiguousarray(rgb[box.slices]), inside[box.slices]
    labels = np.where(inside, cv2.GC_PR_FGD, cv2.GC_BGD).astype(np.uint8)
    labels[cv2.distanceTransform(inside, cv2.DIST_L2, 3) > 40] = cv2.GC_FGD
    cv2.setRNGSeed(SEED)
    models = np.zeros((2, 1, 65))
    cv2.grabCut(pixels, labels, (0, 0, 0, 0), models[0], models[1], 5, cv2.GC_INIT_WITH_MASK)
    chosen = np.isin(labels, (cv2.GC_FGD, cv2.GC_PR_FGD)).astype(np.uint8)
    return pixels, cv2.erode(chosen, np.ones((3, 3), np.uint8)) > 0


def compose(recipe: Recipe, wallpapers: Path) -> tuple[bytes, BoolArray]:
    """The example's JPEG file and its true mask."""
    rgb = recipe.before.apply(recipe.host.pixels(wallpapers)[recipe.crop.slices]).rgb
    mask = np.zeros(rgb.shape[:2], bool)
    if cut_out := recipe.cut_out:
        pixels, shape = cut(cut_out.source.pixels(wallpapers), cut_out.outline)
        pixels = rescale(pixels, cut_out.scale)
        place = Box(*cut_out.place, pixels.shape[1], pixels.shape[0]).slices
        donor = rgb.copy()
        donor[place], mask[place] = pixels, Treatment(cut_out.scale).apply_to_mask(shape)
        rgb = paste(rgb, donor, mask, feather=1.0)
    data = encode(rescale(rgb, recipe.scale), "JPEG", quality=recipe.quality, optimize=True)
    return data, Treatment(recipe.scale).apply_to_mask(mask)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compose the example photos.")
    parser.add_argument("wallpapers", type=Path, help=f"the folder of photos in {WALLPAPERS}")
    wallpapers = parser.parse_args().wallpapers
    for recipe in RECIPES:
        data, mask = compose(recipe, wallpapers)
        example = recipe.example
        example.path.write_bytes(data)
        if example.mask_path:
            example.mask_path.parent.mkdir(exist_ok=True)
            Image.fromarray(mask).save(example.mask_path, optimize=True)
    index = {"version": 1, "examples": [asdict(recipe.example) for recipe in RECIPES]}
    INDEX.write_text(json.dumps(index, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    credits = "".join(f"- `{recipe.key}.jpg`: {recipe.example.credit}\n" for recipe in RECIPES)
    (EXAMPLES / "README.md").write_text(CREDITS_HEAD + credits, encoding="utf-8")


if __name__ == "__main__":
    main()
