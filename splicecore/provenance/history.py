"""The manifests of Content Credentials as a list to show: this file, then what it was made of."""

from dataclasses import dataclass, field

from splicecore.base.arrays import ByteArray
from splicecore.provenance.manifests import Ingredient, Manifest
from splicecore.provenance.origin import Origin
from splicecore.provenance.thumbnails import decode_thumbnail
from splicecore.provenance.validation import Standing

MAX_STEPS = 30


@dataclass(frozen=True, eq=False)
class Step:
    number: int
    ingredient: Ingredient | None
    """None for the file itself."""
    used_in: int | None
    """The number of the step that it went into."""
    standing: Standing
    manifest: Manifest | None
    thumbnail: ByteArray | None = field(repr=False)


def ingredients(manifest: Manifest | None) -> list[tuple[Manifest, Ingredient]]:
    """Every ingredient in the history, once, with the manifest that used it. The nearest first."""
    owners, found = [manifest] if manifest else [], []
    seen = set(owners)
    for owner in owners:
        for ingredient in owner.ingredients:
            found.append((owner, ingredient))
            if ingredient.manifest and ingredient.manifest not in seen:
                seen.add(ingredient.manifest)
                owners.append(ingredient.manifest)
    return found


def read_history(origin: Origin) -> list[Step]:
    """At most `MAX_STEPS` steps; none for a file without credentials."""
    if not (latest := origin.credentials.manifest):
        return []

    def picture(file: bytes) -> ByteArray | None:
        with origin.metadata.parsing("signed_thumbnail"):
            return decode_thumbnail(file) if file else None
        return None

    steps = [Step(1, None, None, origin.credentials.standing, latest, picture(latest.thumbnail))]
    for number, (owner, part) in enumerate(ingredients(latest)[: MAX_STEPS - 1], start=2):
        used_in = next(step.number for step in steps if step.manifest is owner)
        thumbnail = picture(part.thumbnail)
        steps.append(Step(number, part, used_in, part.standing, part.manifest, thumbnail))
    return steps
