"""Each page's heavy work. It is one job, so that a visitor queues once per page."""

from dataclasses import dataclass
from typing import Literal

import splicecore
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.base.scoremap import ScoreMap
from splicecore.detector.finding import Finding
from ui import layers
from ui.session.held_photo import HeldPhoto
from ui.session.state import Upload

Features = Literal["residual", "trace"]


@dataclass(frozen=True)
class ShownMap:
    map: ScoreMap
    heat: str


def finding(upload: Upload) -> Finding:
    panels = upload.panels
    return upload.results.get(("finding", panels), "Checking the photo", _check, upload, panels)


def blind_maps(upload: Upload) -> list[ShownMap] | str:
    """The maps of GU and GG, or why there are none."""
    return upload.results.get("blind maps", "Fitting both models", _blind_maps, upload)


def box_map(upload: Upload, box: Box, features: Features) -> ShownMap | str:
    """The map of the box, or advice on a better box."""
    references = tuple(upload.references)
    key = "box", box, features, tuple(reference.sha256 for reference in references)
    return upload.results.get(key, "Testing the box", _box_map, upload, box, features, references)


def _check(upload: Upload, panels: tuple[Box, ...] | None) -> Finding:
    return splicecore.check(upload.photo, panels)


def _blind_maps(upload: Upload) -> list[ShownMap] | str:
    photo = upload.photo
    try:
        return [_shown(splicecore.localize(photo, "gu")), _shown(splicecore.localize(photo, "gg"))]
    except PhotoError as error:
        return str(error)


def _box_map(
    upload: Upload, box: Box, features: Features, references: tuple[HeldPhoto, ...]
) -> ShownMap | str:
    photos = [reference.photo for reference in references]
    try:
        return _shown(
            splicecore.localize(upload.photo, "box", box=box, features=features, references=photos)
        )
    except PhotoError as error:
        return str(error)


def _shown(score_map: ScoreMap) -> ShownMap:
    return ShownMap(score_map, layers.heat_layer(score_map))
