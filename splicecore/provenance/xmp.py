"""The properties in XMP packets."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
# Far beyond any real packet. A small file can unpack to one that would fill the memory.
_MOST_TAGS = 1_000_000
_LONGEST_PATH = 8
_LONGEST_NAME = 64


def properties(packet: bytes) -> list[tuple[str, str]]:
    """Each value with its property's name, less the namespace: `creator`, `History/action`.

    A field of a structure keeps its path, so that what a packet says of an ingredient is not
    taken for a statement on the photo. Raises `ValueError` or `SyntaxError` on a damaged packet.
    """
    text = _NOT_ALLOWED_IN_XML.sub("", packet.decode(errors="replace"))
    if "<!DOCTYPE" in text:  # XMP has none, and its entities can be made to fill the memory
        raise ValueError("XMP may not have a document type")
    if text.count("<") > _MOST_TAGS:
        raise ValueError("too many tags")
    # Writers leave padding and stray bytes after the last tag.
    root = ElementTree.fromstring(text[text.find("<") : text.rfind(">") + 1])
    return [pair for rdf in root.iter(f"{_RDF}RDF") for pair in _values(rdf, ())]


def _values(element: ElementTree.Element, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if not element.tag.startswith(_RDF):
        path = (*path, _local(element.tag))
    if len(path) > _LONGEST_PATH:
        return
    if text := (element.text or element.get(f"{_RDF}resource", "")).strip():
        yield "/".join(path), text
    for name, value in element.items():
        if value.strip() and not name.startswith((_RDF, _XML)):
            yield "/".join((*path, _local(name))), value.strip()
    for child in element:
        yield from _values(child, path)


def _local(name: str) -> str:
    return name.rpartition("}")[2][:_LONGEST_NAME]
