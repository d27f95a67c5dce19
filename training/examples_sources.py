"""The freely licensed photos that the examples are made from, out of Debian 12's packages.

Each author and licence is as the package states it: in its copyright file, and for GCompris in the
README inside each resource file.
"""

import io
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from splicecore.base.arrays import ByteArray

PUBLIC_DOMAIN = "public domain"
CC0 = "CC0"
BY_4 = "CC BY 4.0, https://creativecommons.org/licenses/by/4.0/"
BY_SA_4 = "CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/"

_UNSPLASH = "an unnamed photographer on Unsplash"


@dataclass(frozen=True)
class Source:
    name: str
    author: str
    licence: str
    package: str
    path: str
    """Under the package's /usr/share."""
    member: str | None = None
    """The picture's name, if `path` is a Qt resource file."""

    @property
    def credit(self) -> str:
        return f"“{self.name}” by {self.author} ({self.licence}), from Debian's {self.package}"

    def pixels(self, packages: Path) -> ByteArray:
        """The first time, this downloads the package and unpacks it in the folder `packages`."""
        if not (packages / self.package).exists():
            _unpack(self.package, packages)
        data = (packages / self.package / "usr/share" / self.path).read_bytes()
        if self.member:
            data = _qt_resource(data, self.member)
        return np.array(Image.open(io.BytesIO(data)).convert("RGB"))


def _landscape(name: str, author: str, licence: str = PUBLIC_DOMAIN) -> Source:
    package = "endless-sky-high-dpi"
    path = f"games/endless-sky/plugins/{package}/images/land/{name}@2x.jpg"
    return Source(name, author, licence, package, path)


def _from_commons(
    name: str, author: str, activity: str, member: str, licence: str = PUBLIC_DOMAIN
) -> Source:
    path = f"gcompris-qt/rcc/{activity}.rcc"
    author = f"{author} on Wikimedia Commons"
    return Source(name, author, licence, "gcompris-qt-data", path, member)


def _wallpaper(name: str) -> Source:
    path = f"backgrounds/{name}_by_Aitzol_Berasategi.jpg"
    return Source(name, "Aitzol Berasategi", BY_4, "lomiri-wallpapers-16.04", path)


LAUNCH_SITE = _landscape("nasa0", "NASA")
LAUNCH_PAD = _landscape("nasa6", "NASA")
LIGHTNING = _landscape("nasa7", "NASA")
VENTS = _landscape("lava7-sfiera", "Chris Pickel", BY_SA_4)
PIER = _landscape("beach0", _UNSPLASH)
SKYLINE = _landscape("city8", _UNSPLASH)
TOWERS = _landscape("city11", _UNSPLASH)
FESTIVAL = _from_commons("Agidaiko03", "takami torao", "explore_world_music", "japan.webp")
GATE = _from_commons(
    "Brandenburg Gate (summer 2005)", "Evans1551", "explore_monuments", "brandenburgGate.webp"
)
BISON = _from_commons("American Bison 9", "Kurt Kaiser", "explore_world_animals", "bison.webp", CC0)
STREAM, SUNSET, DOGS = _wallpaper("life"), _wallpaper("sunset"), _wallpaper("friends")


def _unpack(package: str, packages: Path) -> None:
    packages.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=packages) as scratch:
        subprocess.run(["apt-get", "download", package], cwd=scratch, check=True)
        (archive,) = Path(scratch).glob("*.deb")
        subprocess.run(["dpkg-deb", "-x", archive.name, package], cwd=scratch, check=True)
        Path(scratch, package).rename(packages / package)


def _qt_resource(rcc: bytes, name: str) -> bytes:
    """The uncompressed member `name` of a Qt resource file: its names, then its tree of nodes."""
    tree, contents, names = struct.unpack_from(">3I", rcc, 8)
    name_at = rcc.index(name.encode("utf-16-be"), names) - names - 6  # After a length and a hash.
    nodes = struct.iter_unpack(">I6xI8x", rcc[tree:])
    start = contents + next(offset for node_name, offset in nodes if node_name == name_at)
    (size,) = struct.unpack_from(">I", rcc, start)
    return rcc[start + 4 : start + 4 + size]
