"""The committed list of photos, and the role that each plays."""

import csv
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

LIST = Path(__file__).with_name("photos.csv")
GENERATED = LIST.parents[1] / "generated" / "pictures.csv"
"""The generated pictures. `device` names the generator."""

Role = Literal["cues", "fusion", "calibrate", "test"]
ROLE_SHARES: dict[Role, float] = {"cues": 0.62, "fusion": 0.06, "calibrate": 0.2, "test": 0.12}
"""The cues are surer of their own photos than of new ones, so the fusion needs others too."""


class UnsuitablePhotosError(Exception):
    """The list or the folder cannot serve. The message names the cause and what to do."""


@dataclass(frozen=True)
class Entry:
    """One row of the list."""

    name: str
    """Its path within the folder."""
    repository: str
    commit: str
    path: str
    blob: str
    """Git's hash of the file."""
    licence: str
    device: str
    """The camera, if the file is its own."""
    scene: str
    """Shared by the photos of one subject, place or camera."""
    unfit: str
    """Why it is not an untouched photo (model-labelled); empty if it is one."""

    @property
    def role(self) -> Role:
        return role_of(self.scene)


def role_of(scene: str) -> Role:
    """Follows from the scene's name alone, so no photo changes role when the list changes.

    Only the border between "cues" and "fusion" may ever move. The other two train nothing.
    """
    position = int.from_bytes(hashlib.sha256(scene.encode()).digest()[:8]) / 2**64
    for role, share in ROLE_SHARES.items():
        position -= share
        if position < 0:
            return role
    return "test"


def read_list(path: Path = LIST) -> list[Entry]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Entry(**row) for row in csv.DictReader(file)]
