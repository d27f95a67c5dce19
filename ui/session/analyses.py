"""Each page's heavy work. It is one job, so that a visitor queues once per page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import splicecore
from splicecore.base.errors import PhotoError
from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.splicebuster.paper_map import PaperMap
from ui import layers
from ui.session.held_photo import HeldPhoto
from ui.session.state import Upload

Features = Literal["residual", "trace"]


@dataclass(frozen=True)
class ShownMap:
    map: PaperMap
    """Made with a finding, so it holds no photo."""
    heat: str


@dataclass
class BoxSettings:
    features: Features = "residual"


def finding(upload: Upload) -> Finding:
    panels = upload.panels
    return upload.results.get(("finding", panels), "Checking the photo", _check, upload, panels)


def blind_maps(upload: Upload, found: Finding) -> list[ShownMap] | str:
    """The maps of GU and GG, or why there are none."""
    key = "blind maps", upload.panels
    return upload.results.get(key, "Fitting both models", _blind_maps, upload, found)


def box_settings(upload: Upload) -> BoxSettings:
    return upload.kept("box settings", BoxSettings)


def box_map(upload: Upload, box: Box, found: Finding) -> ShownMap | str:
    """The map of the box, or advice on a better box."""
    features, references = box_settings(upload).features, tuple(upload.references)
    key = "box", box, upload.panels, features, tuple(held.sha256 for held in references)
    job = partial(_box_map, upload, box, found, features, references)
    return upload.results.get(key, "Testing the box", job)


def _check(upload: Upload, panels: tuple[Box, ...] | None) -> Finding:
    return splicecore.check(upload.photo, panels)


def _blind_maps(upload: Upload, found: Finding) -> list[ShownMap] | str:
    test = partial(splicecore.localize, upload.photo, finding=found)
    try:
        return [_shown(test("gu")), _shown(test("gg"))]
    except PhotoError as error:
        return str(error)


def _box_map(
    upload: Upload, box: Box, found: Finding, features: Features, references: Sequence[HeldPhoto]
) -> ShownMap | str:
    test = partial(splicecore.localize, upload.photo, "box", box, finding=found)
    try:
        return _shown(test(features=features, references=[held.photo for held in references]))
    except PhotoError as error:
        return str(error)


def _shown(paper_map: PaperMap) -> ShownMap:
    return ShownMap(paper_map, layers.heat_layer(paper_map))
