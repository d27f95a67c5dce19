"""What Content Credentials say of how the picture was made, followed through its ingredients."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace

from splicecore.provenance.credentials import Credentials
from splicecore.provenance.manifests import Action, Ingredient, Manifest
from splicecore.provenance.statements import Statement, kind_of, signature_rank, weightiest
from splicecore.provenance.validation import Status

_Reader = Callable[[Manifest, Status], Statement | None]


def signed_statement(credentials: Credentials) -> Statement | None:
    """The weightiest statement in the credentials. Broken ones still say what they say."""

    @functools.cache  # many ingredients can share one history
    def read(manifest: Manifest, status: Status) -> Statement | None:
        found = [_signed(each, manifest, status) for each in _statements(manifest, read)]
        parts = dict.fromkeys(part for each in found for part in each.parts)
        lead = weightiest(found)
        return lead and replace(lead, parts=tuple(parts), prompt=lead.prompt or manifest.prompt)

    return read(credentials.manifest, credentials.status) if credentials.manifest else None


def _signed(statement: Statement, manifest: Manifest, status: Status) -> Statement:
    """A statement that was handed down is worth as much as the weakest signature on its way."""
    handed_down = statement.signature != "absent"
    if handed_down and signature_rank(statement.signature) >= signature_rank(status):
        return statement
    return replace(statement, signature=status, signer=manifest.signer)


def _statements(manifest: Manifest, read: _Reader) -> Iterator[Statement]:
    for action in manifest.actions:
        yield from _of_action(action, manifest)
    for name, value in manifest.properties:
        if name == "DigitalSourceType" and (kind := kind_of(value)):
            yield Statement(kind, manifest.tool)
    for ingredient in manifest.ingredients:
        yield from _of_ingredient(ingredient, manifest, read)


def _of_action(action: Action, manifest: Manifest) -> Iterator[Statement]:
    tool = action.tool or manifest.tool
    kind = kind_of(action.source_type)
    if action.name in ("c2pa.created", "c2pa.opened"):
        if kind:
            yield Statement(kind, tool)
    elif kind == "generated":
        # With nothing opened or captured before it, the model's output is the whole picture.
        yield Statement("ai_edited" if _has_a_base(manifest) else "generated", tool)
    elif kind in ("ai_edited", "composite"):
        yield Statement(kind, tool)
    elif action.name == "c2pa.placed":
        yield Statement("composite", tool)


def _has_a_base(manifest: Manifest) -> bool:
    starts = ("c2pa.created", "c2pa.opened", "c2pa.edited", "c2pa.placed")
    return any(action.name in starts for action in manifest.actions) or any(
        ingredient.relationship == "parentOf" for ingredient in manifest.ingredients
    )


def _of_ingredient(ingredient: Ingredient, owner: Manifest, read: _Reader) -> Iterator[Statement]:
    own = ingredient.manifest and read(ingredient.manifest, ingredient.standing.status)
    if own is None and (kind := kind_of(ingredient.source_type)):
        own = Statement(kind)
    if ingredient.relationship == "parentOf":
        if own:
            yield own
        return
    is_picture = not ingredient.format.startswith(("audio/", "video/", "text/", "font/"))
    placed = ingredient.relationship == "componentOf" and is_picture
    parts = (ingredient.title,) if placed and ingredient.title else ()
    if own and own.involves_ai and (is_picture or ingredient.format.startswith("video/")):
        yield replace(own, kind="ai_edited", parts=parts)
    elif placed:
        yield Statement("composite", owner.tool, parts=parts)
