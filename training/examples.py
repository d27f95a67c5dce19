"""Composes the example photos, their true masks and their credits, on Debian 12.

python -m training.examples FOLDER
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from PIL import Image

from splicecore.base.arrays import ByteArray
from splicecore.base.geometry import Box
from splicecore.base.paths import EXAMPLES
from splicecore.imaging.encoding import encode
from splicecore.synthesis.composites import Treatment, rescale
from splicecore.synthesis.examples import INDEX, Example, StockPhoto
from training import examples_edits as edits
from training import examples_sources as sources
from training.examples_edits import Edited
from training.examples_sources import Source

CREDITS_HEAD = """# Example photos

`training/examples.py` composes these photos and writes this page. In `masks/`, white is what was
changed. `stock/` holds untouched photos that the Workshop cuts pieces from.
Each photo, edited or not, is under the licence of its sources, and not under the MIT licence.

"""
AI_LABEL = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description
 xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:Iptc4xmpExt="http://iptc.org/std/Iptc4xmpExt/2008-02-29/"
 xmp:CreatorTool="SpliceCheck example (a demonstration label)"
 Iptc4xmpExt:DigitalSourceType=
 "http://cv.iptc.org/newscodes/digitalsourcetype/compositeWithTrainedAlgorithmicMedia"/>
</rdf:RDF></x:xmpmeta>"""
QUALITY = 92

# Outlines (x, y), in the pixels of the source.
# fmt: off
JETS = (
    (812, 490), (846, 400), (900, 392), (935, 420), (975, 392), (1050, 400), (1075, 470),
    (1085, 560), (1010, 625), (820, 610),
)
WRECK = (
    (612, 665), (620, 612), (654, 592), (660, 535), (700, 508), (760, 490), (905, 485),
    (950, 560), (935, 665),
)
MAST = ((990, 262), (1045, 262), (1048, 400), (1078, 520), (985, 520))
# fmt: on


@dataclass(frozen=True)
class Recipe:
    photo: Example | StockPhoto
    host: Source
    edit: Callable[[ByteArray, Path], Edited] = lambda rgb, _: edits.untouched(rgb)
    """From the host's pixels and the folder of packages."""
    crop: Box | None = None
    scale: float = 1.0
    quality: int = QUALITY
    xmp: bytes = b""


RECIPES = (
    Recipe(
        Example(
            "tower",
            "found",
            f"{sources.LAUNCH_SITE.credit}; cropped. Pasted in: {sources.BISON.credit}.",
        ),
        sources.LAUNCH_SITE,
        lambda rgb, packages: edits.stand_in(
            Treatment(quality=70).apply(rgb).rgb,  # The editor starts from a copy off the web.
            edits.cut_from_grass(sources.BISON.pixels(packages), 0.55),
            corner=(600, 400),
            light=(0.8, 0.68, 0.5),
        ),
        Box(288, 0, 1152, 720),
        quality=95,
    ),
    Recipe(
        Example(
            "volcano",
            "cloned",
            f"{sources.VENTS.credit}; cropped, shrunk, and a part of it copied.",
        ),
        sources.VENTS,
        lambda rgb, _: edits.clone(rgb, JETS, (-331, 77)),
        Box(128, 0, 1152, 720),
        scale=0.85,
        quality=85,
    ),
    Recipe(
        Example(
            "pier",
            "two_copies",
            f"{sources.PIER.credit}; cropped, shrunk, and a part of it erased.",
        ),
        sources.PIER,
        lambda rgb, _: edits.heal(rgb, WRECK, 470),
        Box(60, 20, 1120, 700),
        scale=0.8,
        quality=75,
    ),
    Recipe(
        Example("post", "screenshot", f"{sources.GATE.credit}; set in a made-up post."),
        sources.GATE,
        lambda rgb, _: edits.as_post(rgb, "Berlin right now. Tonight's big rally? Nobody came."),
        quality=88,
    ),
    Recipe(
        Example(
            "rocket",
            "ai_label",
            f"{sources.LAUNCH_PAD.credit}; cropped, shrunk, a part of it erased, and labelled.",
        ),
        sources.LAUNCH_PAD,
        lambda rgb, _: edits.heal(rgb, MAST, 200),
        Box(40, 0, 1152, 720),
        scale=0.9,
        quality=85,
        xmp=AI_LABEL,
    ),
    Recipe(
        Example(
            "skyline",
            "redrawn",
            f"{sources.TOWERS.credit}; cropped, shrunk, and redrawn by Stable Diffusion's decoder.",
        ),
        sources.TOWERS,
        lambda rgb, _: edits.redrawn(rescale(rgb[:, 288:], 7 / 9)),
    ),
    Recipe(
        Example("festival", "quiet", f"{sources.FESTIVAL.credit}; saved again."),
        sources.FESTIVAL,
    ),
    Recipe(
        Example(
            "storm",
            "missed",
            f"{sources.SKYLINE.credit}; cropped and shrunk. "
            f"Pasted in: part of {sources.LIGHTNING.credit}.",
        ),
        sources.SKYLINE,
        lambda rgb, packages: edits.add_lightning(
            rgb, sources.LIGHTNING.pixels(packages)[130:612, 300:742], (938, 30), 0.72
        ),
        Box(288, 0, 1152, 720),
        scale=0.8,
        quality=75,
    ),
    *(
        Recipe(
            StockPhoto(key, f"{host.credit}; cropped and saved again."),
            host,
            crop=crop,
            scale=scale,
        )
        for key, host, crop, scale in (
            ("stream", sources.STREAM, Box(912, 704, 1152, 832), 1.0),
            ("sunset", sources.SUNSET, Box(164, 0, 3944, 2848), 0.292),
            ("dogs", sources.DOGS, Box(0, 592, 2056, 1488), 0.56),
        )
    ),
)


def write(recipe: Recipe, packages: Path) -> None:
    """Writes the photo's file, and its true mask and its earlier copy if it has them."""
    photo, host = recipe.photo, recipe.host.pixels(packages)
    edited = recipe.edit(host, packages)
    rgb, changed = edited.cropped(recipe.crop) if recipe.crop else edited
    photo.path.write_bytes(_jpeg(rescale(rgb, recipe.scale), recipe.quality, recipe.xmp))
    if isinstance(photo, Example) and photo.mask_path:
        mask = Treatment(recipe.scale).apply_to_mask(changed)
        Image.fromarray(mask).save(photo.mask_path, optimize=True)
    if isinstance(photo, Example) and photo.other_path:
        photo.other_path.write_bytes(_jpeg(host, QUALITY))


def _jpeg(rgb: ByteArray, quality: int, xmp: bytes = b"") -> bytes:
    return encode(rgb, "JPEG", quality=quality, optimize=True, xmp=xmp)


def _credit_line(photo: Example | StockPhoto) -> str:
    paths = photo.path, photo.other_path if isinstance(photo, Example) else None
    files = " and ".join(f"`{path.relative_to(EXAMPLES).as_posix()}`" for path in paths if path)
    return f"- {files}: {photo.credit}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Compose the example photos.")
    parser.add_argument("packages", type=Path, help="where to download and keep Debian's packages")
    packages = parser.parse_args().packages
    for recipe in RECIPES:
        write(recipe, packages)
    photos = [recipe.photo for recipe in RECIPES]
    index = {
        "version": 3,
        "examples": [asdict(photo) for photo in photos if isinstance(photo, Example)],
        "stock": [asdict(photo) for photo in photos if isinstance(photo, StockPhoto)],
    }
    INDEX.write_text(json.dumps(index, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    credits = "".join(map(_credit_line, photos))
    (EXAMPLES / "README.md").write_text(CREDITS_HEAD + credits, encoding="utf-8")


if __name__ == "__main__":
    main()
