"""The list of the files in a models folder: each with its hash, inputs, recipe and licence."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from splicecore.base.paths import MODELS
from splicecore.messages import say

FORMAT_VERSION = 1
NAME = "manifest.json"

InputNames = Mapping[str, Sequence[str]]
"""For each input of a model, the names of its channels in order."""


class ModelMismatchError(Exception):
    """A model file is missing or altered, or was made for other inputs than the code gives it."""


@dataclass(frozen=True)
class Entry:
    file: str
    sha256: str
    inputs: InputNames
    recipe: str
    """How the file was made, and from what."""
    licence: str


def read_stored(path: Path, version: int) -> Any:
    """A JSON file of the models folder, if its format is the one that the code reads."""
    stored = json.loads(path.read_bytes())
    if stored["format_version"] != version:
        raise ModelMismatchError(say("install-other-release", file=path.name))
    return stored


def read_manifest(folder: Path = MODELS) -> dict[str, Entry]:
    """The entries by file name."""
    try:
        stored = read_stored(folder / NAME, FORMAT_VERSION)
    except FileNotFoundError as error:
        raise ModelMismatchError(
            say("install-no-manifest", folder=str(folder), manifest=NAME)
        ) from error
    return {entry["file"]: Entry(**entry) for entry in stored["files"]}


def write_entry(path: Path, inputs: InputNames, recipe: str, licence: str) -> None:
    """List the file at `path` in the manifest beside it, in the place of any earlier entry."""
    manifest = path.with_name(NAME)
    entries = read_manifest(path.parent) if manifest.exists() else {}
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    entries[path.name] = Entry(path.name, digest, dict(inputs), recipe, licence)
    files = [asdict(entries[name]) for name in sorted(entries)]
    text = json.dumps({"format_version": FORMAT_VERSION, "files": files}, indent=1)
    partial = manifest.with_suffix(".part")
    partial.write_text(text + "\n", encoding="utf-8", newline="\n")
    partial.replace(manifest)


def verified_bytes(path: Path, sha256: str) -> bytes:
    """The contents of a listed file, if they are those that the manifest names."""
    data = path.read_bytes() if path.is_file() else b""
    if hashlib.sha256(data).hexdigest() != sha256:
        raise ModelMismatchError(say("install-altered", file=path.name, manifest=NAME))
    return data
