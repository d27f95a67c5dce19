"""What the fusion network sees of a photo: every cue's reading and the context, stacked by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.threads import side_by_side
from splicecore.cells.blocks import BlockGrid, block_grid
from splicecore.checking import context
from splicecore.checking.cue import Cue, Reading
from splicecore.checking.cues import CUES
from splicecore.imaging.photo import Photo

_CONTEXT = "context"


@dataclass(frozen=True)
class InputOrder:
    """The order of the network's inputs. Each name starts with its cue's key and a dot."""

    cues: tuple[Cue, ...]

    @property
    def by_looks(self) -> list[str]:
        """The keys of the cues that see only the scene."""
        return [cue.key for cue in self.cues if cue.sees_only_scene]

    @property
    def channels(self) -> list[str]:
        of_cues = [f"{cue.key}.{name}" for cue in self.cues for name in cue.channels]
        return of_cues + [f"{_CONTEXT}.{name}" for name in context.CHANNELS]

    @property
    def descriptor_lengths(self) -> dict[str, int]:
        owners = {cue.key: cue.descriptors for cue in self.cues} | {_CONTEXT: context.DESCRIPTORS}
        return {f"{key}.{name}": size for key, own in owners.items() for name, size in own.items()}

    @property
    def descriptors(self) -> list[str]:
        return [
            f"{name}.{i}" for name, size in self.descriptor_lengths.items() for i in range(size)
        ]

    @property
    def names(self) -> dict[str, list[str]]:
        """As they are stored with the weights."""
        return {"channels": self.channels, "descriptors": self.descriptors, "usable": ["usable"]}

    def planes_of(self, cue: str) -> tuple[list[int], list[int]]:
        """The places of a cue's channels, and of its descriptors. Zeros there silence it."""
        channels, descriptors = (
            [place for place, name in enumerate(names) if name.startswith(f"{cue}.")]
            for names in (self.channels, self.descriptors)
        )
        return channels, descriptors


INPUT_ORDER = InputOrder(CUES)


@dataclass(frozen=True, eq=False)
class Inputs:
    order: InputOrder
    grid: BlockGrid
    channels: FloatArray
    """(len(order.channels), rows, cols), float32."""
    descriptors: FloatArray
    """(len(order.descriptors), rows, cols), float32."""
    maps: dict[str, FloatArray]
    """(rows, cols): the own map of each cue that applies."""

    @property
    def usable(self) -> BoolArray:
        return self.grid.usable

    def without(self, cue: str) -> "Inputs":
        """As if the cue with this key did not apply."""
        channels, descriptors = self.channels.copy(), self.descriptors.copy()
        own_channels, own_descriptors = self.order.planes_of(cue)
        channels[own_channels] = descriptors[own_descriptors] = 0
        maps = {key: values for key, values in self.maps.items() if key != cue}
        return replace(self, channels=channels, descriptors=descriptors, maps=maps)

    def measured_again(self, photo: Photo) -> "Inputs":
        """With the second reading of each cue that has one."""
        channels, maps = self.channels.copy(), dict(self.maps)
        for cue in self.order.cues:
            if cue.measure_again and cue.key in maps:
                places, _ = self.order.planes_of(cue.key)
                first = dict(zip(cue.channels, self.channels[places], strict=True))
                reading = cue.measure_again(photo, self.grid, first)
                channels[places] = _stacked(reading.channels, cue.channels, self.grid)
                maps[cue.key] = reading.display
        return replace(self, channels=channels, maps=maps)


def fusion_inputs(photo: Photo, pool: int | None = None, order: InputOrder = INPUT_ORDER) -> Inputs:
    """The inputs for a photo that has usable cells, on blocks of `pool`×`pool` cells if given."""
    grid = block_grid(photo, pool)
    readings = side_by_side(*(partial(cue.measure, photo, grid) for cue in order.cues))
    channels = _named(_CONTEXT, context.channels(photo, grid))
    descriptors = _named(_CONTEXT, context.descriptors(grid))
    maps = {}
    for cue, reading in zip(order.cues, readings, strict=True):
        if reading:
            _require_as_declared(cue, reading, grid)
            channels |= _named(cue.key, reading.channels)
            descriptors |= _named(cue.key, reading.descriptors)
            maps[cue.key] = reading.display
    planes = {
        f"{name}.{i}": vectors[..., i]
        for name, vectors in descriptors.items()
        for i in range(vectors.shape[2])
    }
    return Inputs(
        order,
        grid,
        _stacked(channels, order.channels, grid),
        _stacked(planes, order.descriptors, grid),
        maps,
    )


def _named(owner: str, arrays: Mapping[str, FloatArray]) -> dict[str, FloatArray]:
    return {f"{owner}.{name}": array for name, array in arrays.items()}


def _stacked(planes: Mapping[str, FloatArray], names: Sequence[str], grid: BlockGrid) -> FloatArray:
    silent = np.zeros(grid.shape, np.float32)
    return np.stack([planes.get(name, silent) for name in names], dtype=np.float32)


def _require_as_declared(cue: Cue, reading: Reading, grid: BlockGrid) -> None:
    declared = (
        dict.fromkeys(cue.channels, grid.shape),
        {name: (*grid.shape, length) for name, length in cue.descriptors.items()},
        grid.shape,
    )
    given = (
        {name: plane.shape for name, plane in reading.channels.items()},
        {name: vectors.shape for name, vectors in reading.descriptors.items()},
        reading.display.shape,
    )
    if given != declared:
        raise ValueError(f"The cue {cue.key} declares {declared}, but measured {given}.")
