"""The pictures of a Word, PowerPoint or Excel file: a ZIP of parts that refer to each other."""

import functools
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from splicecore.base.errors import PhotoError, UnreadablePhotoError
from splicecore.imaging.loading import open_image
from splicecore.messages import Message
from splicecore.sources import zips
from splicecore.sources.documents import Contents, Embedded, require_at_most, source_of
from splicecore.sources.kinds import OLD_OFFICE
from splicecore.sources.source import Source

_DAMAGED = Message("sources-document-damaged")
_DRAWINGS = ".emf", ".wmf", ".emz", ".wmz", ".svg", ".eps", ".pict", ".pdf"
_TEMPLATES = {"slideLayout", "slideMaster", "notesMaster", "handoutMaster", "theme", "numbering"}
_ATTACHMENTS = {"oleObject", "package", "media", "video", "aFChunk"}
_MOST_LIST_BYTES = 20_000_000
_QUOTED = re.compile(rb""":(?:embed|link|id|relid|pict|href)=["']([^"']{1,100})["']""")


class _Relation(NamedTuple):
    kind: str
    target: str
    """The name of a member, unless it is external."""
    is_external: bool


def open_office(data: bytes) -> Source:
    if data.startswith(OLD_OFFICE):
        is_locked = "EncryptedPackage".encode("utf-16-le") in data
        raise UnreadablePhotoError(Message("sources-locked" if is_locked else "sources-old-office"))
    require_at_most(zips.count_records(data), "items")
    archive = zips.open_zip(data, _DAMAGED)
    require_at_most(sum(member.file_size for member in archive.infolist()), "bytes")
    return source_of("office", _Package(archive).contents())


class _Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._members = {unquote(each.filename).lower(): each for each in archive.infolist()}
        self._seen: set[str] = set()
        self._contents = Contents([])
        self._relations = functools.cache(self._read_relations)

    def contents(self) -> Contents:
        mains = [each.target for each in self._relations("") if each.kind == "officeDocument"]
        if not mains or mains[0] not in self._members:
            raise UnreadablePhotoError(_DAMAGED)
        slides = [each.target for each in self._relations(mains[0]) if each.kind == "slide"]
        require_at_most(len(slides), "pages")
        self._contents.unit = "slide" if slides else None
        self._seen.update(slides)  # One can link to another.
        templates: list[str] = []
        for page, part in [*enumerate(slides, start=1), (None, mains[0])]:
            for relation in self._reached(part, templates):
                self._note(relation, page)
        for part in templates:
            self._contents.drawings += sum(
                e.kind == "image" for e in self._reached(part, templates)
            )
        return self._contents

    def _reached(self, start: str, templates: list[str]) -> Iterator[_Relation]:
        """All that is new in a part, and then in its own parts. Templates are put aside."""
        waiting = [start]
        for part in waiting:
            for relation in self._relations(part):
                if relation.target in self._seen:
                    continue
                self._seen.add(relation.target)
                yield relation
                if not relation.is_external:
                    (templates if relation.kind in _TEMPLATES else waiting).append(relation.target)

    def _note(self, relation: _Relation, page: int | None) -> None:
        kind, target, is_external = relation
        if kind in _ATTACHMENTS and not is_external:
            self._contents.attachments += 1
        elif kind in ("image", "video") and is_external:
            self._contents.links += 1
        elif kind == "image" and target.endswith(_DRAWINGS):
            self._contents.drawings += 1
        elif kind == "image":
            read = functools.partial(self._read, target, Message("sources-picture-damaged"))
            self._contents.pictures.append(Embedded(self._size(target), read, page))

    def _size(self, name: str) -> tuple[int, int] | None:
        try:
            with open_image(self._read(name, _DAMAGED)) as image:
                return image.size
        except Exception:  # noqa: BLE001 - its row will name the fault
            return None

    def _read(self, name: str, damaged: Message) -> bytes:
        if name not in self._members:
            raise PhotoError(damaged)
        return zips.unpack(self._archive, self._members[name], damaged)

    def _read_relations(self, part: str) -> list[_Relation]:
        """In the order in which the part uses them, which for slides is that of the show."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self._members:
            return []
        if self._members[listing].file_size > _MOST_LIST_BYTES:
            raise UnreadablePhotoError(_DAMAGED)
        relations = {}
        for fields in _elements(self._read(listing, _DAMAGED)):
            is_external, target = fields.get("TargetMode") == "External", fields.get("Target", "")
            if not is_external:
                path = posixpath.join("/", folder, unquote(target).replace("\\", "/"))
                target = posixpath.normpath(path).lstrip("/").lower()
            kind = fields.get("Type", "").rpartition("/")[2]
            relations[fields.get("Id", "").encode()] = _Relation(kind, target, is_external)
        ordered = {}
        if any(each.kind in ("image", "slide") for each in relations.values()):
            used = (match[1] for match in _QUOTED.finditer(self._read(part, _DAMAGED)))
            ordered = {key: relations[key] for key in used if key in relations}
        return list((ordered | relations).values())


def _elements(xml: bytes) -> list[dict[str, str]]:
    """The attributes of each relationship."""
    found: list[dict[str, str]] = []

    def refuse(*_: object) -> None:  # Its entities could fill the memory, and Office writes none.
        raise UnreadablePhotoError(_DAMAGED)

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = lambda _, fields: found.append(fields) if "Id" in fields else None
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise UnreadablePhotoError(_DAMAGED) from error
    return found
