"""The history in a C2PA manifest store: who signed what, after which actions, on which inputs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from splicecore.base.printable import one_line
from splicecore.provenance.text import as_object, objects_in, passage
from splicecore.provenance.validation import Standing, is_listed, judge

_METADATA_ASSERTIONS = ("stds.exif", "stds.iptc", "stds.metadata", "c2pa.metadata", "cawg.metadata")


@dataclass(frozen=True)
class Action:
    name: str
    """Such as `c2pa.cropped`."""
    tool: str
    description: str
    source_type: str
    """The address of an IPTC digital source type, or empty."""


@dataclass(frozen=True, eq=False)
class Ingredient:
    title: str
    relationship: str
    """`parentOf` was opened, `componentOf` was placed, and `inputTo` was fed to a model."""
    format: str
    source_type: str
    thumbnail: bytes = field(repr=False)
    standing: Standing
    manifest: "Manifest | None"


@dataclass(frozen=True, eq=False)
class Manifest:
    signer: str
    signed_at: str
    tool: str
    prompt: str
    actions: tuple[Action, ...]
    ingredients: tuple[Ingredient, ...] = field(repr=False)
    properties: tuple[tuple[str, str], ...]
    """The metadata that was signed, named as XMP's properties are."""
    thumbnail: bytes = field(repr=False)


class Store:
    """The library's JSON, in which a signer can put anything anywhere."""

    def __init__(self, store: dict[str, Any], resource: Callable[[str], bytes]) -> None:
        self._manifests = as_object(store.get("manifests"))
        self._resource = resource
        self._read: dict[str, Manifest | None] = {}
        deltas = objects_in(as_object(store.get("validation_results")).get("ingredientDeltas"))
        self._deltas = {d.get("ingredientAssertionURI"): d.get("validationDeltas") for d in deltas}

    def manifest(self, label: object) -> Manifest | None:
        """Each is read once, however many ingredients name it."""
        if not isinstance(label, str) or label not in self._manifests:
            return None
        if label not in self._read:
            self._read[label] = None  # which is what an ingredient gets that leads back to it
            self._read[label] = self._manifest(label, as_object(self._manifests[label]))
        return self._read[label]

    def _manifest(self, label: str, node: dict[str, Any]) -> Manifest:
        signature = as_object(node.get("signature_info"))
        names = dict.fromkeys(filter(None, (signature.get("issuer"), signature.get("common_name"))))
        tools = objects_in(node.get("claim_generator_info"))
        assertions = [
            (str(assertion.get("label")), as_object(assertion.get("data")))
            for assertion in objects_in(node.get("assertions"))
        ]
        return Manifest(
            signer=one_line(", ".join(names)),
            signed_at=one_line(signature.get("time")),
            tool=_tool(tools[0] if tools else node.get("claim_generator")),
            prompt=next(filter(None, (passage(data.get("prompt")) for _, data in assertions)), ""),
            actions=tuple(
                action
                for name, data in assertions
                if name.startswith("c2pa.actions")
                for action in _actions(data)
            ),
            ingredients=tuple(
                self._ingredient(label, i) for i in objects_in(node.get("ingredients"))
            ),
            properties=tuple(pair for name, data in assertions for pair in _properties(name, data)),
            thumbnail=self._thumbnail(node),
        )

    def _ingredient(self, owner: str, node: dict[str, Any]) -> Ingredient:
        manifest = self.manifest(node.get("active_manifest"))
        # What its owner found on opening it, and what the library finds on top of that today.
        then = as_object(as_object(node.get("validation_results")).get("activeManifest"))
        address = f"self#jumbf=/c2pa/{owner}/c2pa.assertions/{node.get('label')}"
        now = as_object(self._deltas.get(address))
        failures = objects_in(node.get("validation_status"))
        failures += objects_in(then.get("failure")) + objects_in(now.get("failure"))
        # The library reports only what differs, so its silence confirms a signer that was listed.
        was_listed = any(
            success.get("code") == "signingCredential.trusted"
            for success in objects_in(then.get("success"))
        )
        still_listed = was_listed and not failures
        standing = judge(failures, still_listed or is_listed(objects_in(now.get("success"))))
        return Ingredient(
            title=one_line(node.get("title")),
            relationship=one_line(node.get("relationship")),
            format=one_line(node.get("format")),
            source_type=_source_type(node),
            thumbnail=self._thumbnail(node) or (manifest.thumbnail if manifest else b""),
            standing=standing if manifest or standing.fault else Standing("absent"),
            manifest=manifest,
        )

    def _thumbnail(self, node: dict[str, Any]) -> bytes:
        address = as_object(node.get("thumbnail")).get("identifier")
        return self._resource(address) if isinstance(address, str) else b""


def _actions(assertion: dict[str, Any]) -> Iterator[Action]:
    templates = {str(t.get("action")): t for t in objects_in(assertion.get("templates"))}
    tools = dict(enumerate(objects_in(assertion.get("softwareAgents"))))
    for own in objects_in(assertion.get("actions")):
        name = one_line(own.get("action"))
        action = templates.get("*", {}) | templates.get(name, {}) | own
        parameters, index = as_object(action.get("parameters")), action.get("softwareAgentIndex")
        tool = action.get("softwareAgent") or (tools.get(index) if isinstance(index, int) else None)
        yield Action(
            name,
            _tool(tool),
            one_line(action.get("description") or parameters.get("description")),
            _source_type(action) or _source_type(parameters),
        )


def _tool(node: object) -> str:
    if isinstance(node, dict):
        return one_line(f"{one_line(node.get('name'))} {one_line(node.get('version'))}")
    return one_line(node)


def _source_type(node: dict[str, Any]) -> str:
    """Writers differ in the key's prefix and in its case."""
    keys = (key for key in node if key.lower().replace("_", "").endswith("digitalsourcetype"))
    return one_line(next((node[key] for key in keys), None))


def _properties(label: str, data: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if label.startswith(_METADATA_ASSERTIONS):
        yield from _flattened(data, ())
    elif label.startswith("stds.schema-org.CreativeWork"):
        yield from (("creator", one_line(a.get("name"))) for a in objects_in(data.get("author")))


def _flattened(node: object, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        for key, child in node.items():
            if key != "@context":
                step = () if key.startswith("@") else (key.rpartition(":")[2],)
                yield from _flattened(child, (*path, *step))
    elif isinstance(node, list):
        for child in node:
            yield from _flattened(child, path)
    elif node is not None:
        yield "/".join(path), str(node)
