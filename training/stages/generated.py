"""Fits the heads that read the look of generated pictures, and the limit of their detector."""

from dataclasses import asdict
from pathlib import Path

import numpy as np

from splicecore.detectors.generated import heads as stored
from splicecore.detectors.generated.heads import Heads, Look
from training.generated import supply
from training.generated.probes import fit_heads, with_limit
from training.generated.supply import Descriptions, is_polished
from training.generated.wording import meanings
from training.library.listing import Entry
from training.workspace import Run, write_arrays

_REPETITIVE = "mapillary_dubai", "openimages_doors"


def perform(run: Run, _folder: Path) -> None:
    calibrate(run, _fitted(run))


def calibrate(run: Run, heads: Heads) -> None:
    shares = run.recipe.generated.false_alarms
    heads = with_limit(heads, [(_untouched(run, group), share) for group, share in shares.items()])
    write_arrays(
        run.models / stored.FILE, asdict(heads) | {"format_version": stored.FORMAT_VERSION}
    )
    run.list_model(stored.FILE, {}, "generated")


def _fitted(run: Run) -> Heads:
    photos = run.shelf("cues", "fusion").entries
    polished = [entry for entry in photos if is_polished(entry)]
    everyday = [entry for entry in photos if not is_polished(entry) and _is_kept(entry)]
    generated = supply.generated_pictures(run)
    described, labels, weights = [], [], []
    for group in generated, polished, everyday:
        entries = _taken(run, group)
        for draw in range(1 if group is everyday else run.recipe.generated.draws):
            described.append(Descriptions(run.folder, run.recipe.seed).of(_paths(run, group), draw))
            labels += [group is generated] * len(entries)
            weights += [supply.weight_of(entry) for entry in entries]
    return fit_heads(np.concatenate(described), np.array(labels), np.array(weights), meanings())


def _untouched(run: Run, group: str) -> list[Look]:
    """The photos that set the limit: half as they are, and half as worn copies."""
    listed = run.shelf("calibrate").entries
    if group == "everyday":
        paths = _paths(run, [entry for entry in listed if not is_polished(entry)])
        plain, worn = paths[::2], paths[1::2]
    elif group == "news":  # The smaller groups are taken both ways.
        plain = worn = run.untouched("news")
    else:
        plain = worn = run.untouched("generated") + _paths(run, list(filter(is_polished, listed)))
    descriptions = Descriptions(run.folder, run.recipe.seed)
    return descriptions.looks(plain, worn=False) + descriptions.looks(worn, worn=True)


def _taken(run: Run, entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.blob)[: run.recipe.generated.pictures]


def _paths(run: Run, entries: list[Entry]) -> list[Path]:
    return [run.photos / entry.name for entry in _taken(run, entries)]


def _is_kept(entry: Entry) -> bool:
    """One in eight of the streets and doors, which must not crowd out the rest."""
    return not entry.name.startswith(_REPETITIVE) or int(entry.blob, 16) % 8 == 0
