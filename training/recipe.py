"""A recipe: every number that a training run depends on, read from a TOML file."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import get_type_hints

RECIPES = Path(__file__).with_name("recipes")


class RunError(Exception):
    """A run cannot start, go on or be promoted. The message names the cause and what to do."""


@dataclass(frozen=True)
class Outlines:
    photos: int
    """At most."""


@dataclass(frozen=True)
class RoundTrips:
    photos: int
    """At most."""
    decoders: int


@dataclass(frozen=True)
class Examples:
    count: int
    held_out: int = 0
    """Made from other scenes, for validation."""


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float
    batch: int
    """Examples in each step."""


@dataclass(frozen=True)
class Rounds:
    steps: list[int]
    sets: list[int]
    """The pictures are cut into equal sets. These are the one that each round learns from."""
    rate: float
    batch: int


@dataclass(frozen=True)
class Calibration:
    photos: int
    false_alarms: dict[str, float]
    """For each method, the share of untouched pictures that its limit aims to let through."""
    on_news: dict[str, float]
    """The same for the open half of the news photos, where that asks for a higher limit."""


@dataclass(frozen=True)
class Probing:
    pictures: int
    """The most that are taken from each group of pictures."""
    draws: int
    """Copies of each generated or polished picture. Other photos have one."""
    false_alarms: dict[str, float]
    """The share of each group of untouched photos that the limit lets through, at most."""


@dataclass(frozen=True)
class Recipe:
    seed: int
    outlines: Outlines
    round_trips: RoundTrips
    redactions: Schedule
    clones: Examples
    classifier: Examples
    montage: Examples
    pictures: Examples
    scene: Rounds
    views: Examples
    trace: Schedule
    readings: Examples
    fusion: Schedule
    thresholds: Calibration
    squares: Examples
    decoder: Schedule
    generated: Probing


def read_recipe(path: Path) -> Recipe:
    try:
        stored = tomllib.loads(path.read_text(encoding="utf-8"))
        tables = {name: kind for name, kind in get_type_hints(Recipe).items() if name != "seed"}
        return Recipe(
            stored["seed"], **{name: kind(**stored[name]) for name, kind in tables.items()}
        )
    except (OSError, KeyError, TypeError, tomllib.TOMLDecodeError) as error:
        raise RunError(f"{path} is not a recipe like those in {RECIPES}: {error!r}") from error
