"""Gathers the photos that the examples are made from: python -m training.wallpapers FOLDER

They come from Debian 12's packages, and nothing is fitted on them.
"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

PACKAGE = "lomiri-wallpapers-16.04"


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Gather the photos of Debian's {PACKAGE}.")
    parser.add_argument("folder", type=Path, help="the folder to fill")
    folder = parser.parse_args().folder
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", PACKAGE], cwd=scratch, check=True)
        (package,) = Path(scratch).glob("*.deb")
        subprocess.run(["dpkg-deb", "-x", package, scratch], check=True)
        shutil.copytree(Path(scratch, "usr/share/backgrounds"), folder, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
