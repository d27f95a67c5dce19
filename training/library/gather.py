"""Builds the folder of listed photos: python -m training.library.gather PHOTOS --clones CLONES

A repository is looked for in CLONES/owner+name, and cloned there from GitHub if it is missing.
"""

import argparse
import hashlib
import subprocess
import sys
from pathlib import Path

from tqdm import tqdm

from training.library.listing import LIST, Entry, UnsuitablePhotosError, read_list


def blob_id(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(data) + data, usedforsecurity=False).hexdigest()


def gather(entries: list[Entry], folder: Path, clones: Path) -> None:
    """Writes each photo that is missing or differs from its hash. Others are left as they are."""
    for entry in tqdm(entries, "Photos", disable=None):
        target = folder / entry.name
        if target.is_file() and blob_id(target.read_bytes()) == entry.blob:
            continue
        clone = _clone_of(entry.repository, clones)
        command = ["git", f"--git-dir={_git_folder(clone)}", "cat-file", "blob", entry.blob]
        data = subprocess.run(command, capture_output=True, check=False).stdout
        if blob_id(data) != entry.blob:
            raise UnsuitablePhotosError(
                f"{clone} does not hold {entry.path} as it was in commit {entry.commit}. "
                "The clone needs its whole history: delete it, and run this again."
            )
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)


def _clone_of(repository: str, clones: Path) -> Path:
    clone = clones / repository.replace("/", "+")
    if not clone.exists():
        address = f"https://github.com/{repository}.git"
        if subprocess.run(["git", "clone", "--bare", address, clone], check=False).returncode:
            raise UnsuitablePhotosError(f"{address} could not be cloned into {clone}.")
    return clone


def _git_folder(clone: Path) -> Path:
    return clone / ".git" if (clone / ".git").exists() else clone


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the folder of training photos.")
    parser.add_argument("photos", type=Path, help="the folder to fill")
    parser.add_argument("--clones", type=Path, required=True, help="holds or gets owner+name/")
    parser.add_argument("--list", type=Path, default=LIST, help="another list of photos")
    args = parser.parse_args()
    try:
        gather(read_list(args.list), args.photos, args.clones)
    except UnsuitablePhotosError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
