"""Gathers freely licensed photos from Debian packages: python -m training.extra_photos EXTRA

EXTRA/photos gets web photos, which are dealt into roles as the camera photos are. They bring
scenes that those lack: wide skies, sunsets, shallow focus, saturated colour. EXTRA/wallpapers gets
large photos that nothing is fitted on. They serve the benchmarks and the examples.
"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

# Drawings and renderings are left out.
_PLASMA = (
    *("BytheWater", "ColdRipple", "ColorfulCups", "DarkestHour", "EveningGlow", "FallenLeaf"),
    *("Grey", "Kite", "OneStandsOut", "Path", "summer_1am"),
)
_LOMIRI = (
    *("Bridge", "Dragonfly", "Picture_0B", "Picture_1A", "Wine", "aitzgorri", "friends", "life"),
    *("picosdeeuropa", "seeding", "sunset", "Kleiber"),
)
PACKAGES = (
    "endless-sky-data",
    "mate-backgrounds",
    "plasma-workspace-wallpapers",
    "lomiri-wallpapers-16.04",
    "lomiri-wallpapers-20.04",
)


def _destinations(share: Path) -> dict[Path, str]:
    return {
        **{path: f"photos/{path.name}" for path in share.glob("games/*/images/land/*.jpg")},
        **{path: f"photos/{path.name}" for path in share.glob("backgrounds/mate/nature/*.jpg")},
        **{
            share / f"wallpapers/{name}/contents/images/2560x1600.jpg": f"photos/{name}.jpg"
            for name in _PLASMA
        },
        **{
            path: f"wallpapers/{path.name}"
            for name in _LOMIRI
            for path in share.glob(f"backgrounds/{name}_by_*.jpg")
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Gather photos from Debian 12 packages.")
    parser.add_argument("extra", type=Path, help="the folder to fill")
    extra = parser.parse_args().extra
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=scratch, check=True)
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg-deb", "-x", package, scratch], check=True)
        for source, name in _destinations(Path(scratch, "usr/share")).items():
            (extra / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, extra / name)


if __name__ == "__main__":
    main()
