"""A recipe: every number that a training run depends on, read from a TOML file."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

RECIPES = Path(__file__).with_name("recipes")


class RunError(Exception):
    """A run cannot start, go on or be promoted. The message names the cause and what to do."""


@dataclass(frozen=True)
class Preparation:
    outlined: int
    """Photos whose things are outlined."""
    regenerated: int
    """Photos of which a part goes through the diffusion decoder."""


@dataclass(frozen=True)
class Examples:
    count: int
    held_out: int
    """Made from other scenes, for validation."""


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float
    from_bundled: bool = False
    """Whether to start from the bundled weights, where their names and channels match."""


@dataclass(frozen=True)
class Calibration:
    photos: int
    false_alarms: dict[str, float]
    """For each method, the share of untouched pictures that its limit aims to let through."""
    on_news: dict[str, float]
    """The same for the open half of the news photos, where that asks for a higher limit."""


@dataclass(frozen=True)
class Recipe:
    seed: int
    prepare: Preparation
    pictures: Examples
    scene: Schedule
    seams: Schedule
    views: Examples
    trace: Schedule
    readings: Examples
    fusion: Schedule
    thresholds: Calibration


def read_recipe(path: Path) -> Recipe:
    try:
        stored = tomllib.loads(path.read_text(encoding="utf-8"))
        return Recipe(
            seed=stored["seed"],
            prepare=Preparation(**stored["prepare"]),
            pictures=Examples(**stored["pictures"]),
            scene=Schedule(**stored["scene"]),
            seams=Schedule(**stored["seams"]),
            views=Examples(**stored["views"]),
            trace=Schedule(**stored["trace"]),
            readings=Examples(**stored["readings"]),
            fusion=Schedule(**stored["fusion"]),
            thresholds=Calibration(**stored["thresholds"]),
        )
    except (OSError, KeyError, TypeError, tomllib.TOMLDecodeError) as error:
        raise RunError(f"{path} is not a recipe like those in {RECIPES}: {error!r}") from error
