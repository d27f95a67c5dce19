"""Finds the pictures that a PDF's pages draw. No page is rendered."""

import functools
import io
import logging
import re
from collections.abc import Iterator
from typing import Any

import pypdf
from pypdf.errors import LimitReachedError
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject

from splicecore.base.errors import PhotoError, PhotoTooLargeError, UnreadablePhotoError
from splicecore.imaging.loading import MAX_BYTES
from splicecore.messages import Message
from splicecore.sources import pdf_pictures
from splicecore.sources.documents import Contents, Embedded, require_at_most, source_of
from splicecore.sources.pdf_pictures import entry
from splicecore.sources.source import Source

_DAMAGED = Message("sources-document-damaged")
_SETTINGS: dict[str, Any] = {
    "jbig2dec_binary": None,  # It would hand that program a file on disk.
    "maximum_declared_stream_length": MAX_BYTES,
    "zlib_maximum_output_length": MAX_BYTES,
    "zlib_maximum_recovery_input_length": 100_000,
    "image_maximum_buffer_size": MAX_BYTES,
}
_USE = re.compile(rb"(/[^\s/<>\[\]()]{1,127})\s+(Do|scn)\b")

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # The refusal says what is wrong.


def open_pdf(data: bytes) -> Source:
    try:
        with pypdf.apply_configuration(**_SETTINGS):
            return source_of("pdf", _Walk(_reader(data)).contents())
    except (PhotoError, MemoryError):
        raise
    except LimitReachedError as error:
        raise PhotoTooLargeError(Message("sources-part-too-large")) from error
    except Exception as error:  # on damaged input, pypdf raises a dozen unrelated types
        raise UnreadablePhotoError(_DAMAGED) from error


def _reader(data: bytes) -> pypdf.PdfReader:
    # pypdf would patch up a cut-off file, and its last pictures would be missed unsaid.
    if b"endobj" in data[data.rfind(b"%%EOF") :] or b"%%EOF" not in data:
        raise UnreadablePhotoError(_DAMAGED)
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
    except NotImplementedError as error:  # It is encrypted for a certificate, or by a seller.
        raise UnreadablePhotoError(Message("sources-locked")) from error
    # One that only forbids printing or copying has an empty password, and opens in any viewer.
    if reader.is_encrypted and not reader.decrypt(""):
        raise UnreadablePhotoError(Message("sources-locked"))
    require_at_most(int(entry(entry(reader.root_object, "/Pages"), "/Count") or 0), "pages")
    require_at_most(len(reader.pages), "pages")
    return reader


class _Walk:
    """Goes by what each page draws, since many PDFs list all of their pictures on every page."""

    def __init__(self, reader: pypdf.PdfReader) -> None:
        self._reader = reader
        self._contents = Contents([], "page")
        self._seen: dict[int, object] = {}
        """It holds each object, so that no other gets its `id`."""
        self._unpacked = self._items = 0

    def contents(self) -> Contents:
        for number, page in enumerate(self._reader.pages, start=1):
            drawn = entry(page, "/Contents")
            streams = [e.get_object() for e in drawn] if isinstance(drawn, ArrayObject) else [drawn]
            self._draw(streams, entry(page, "/Resources"), number)
            for appearance in self._appearances(page):
                self._use(appearance, None, number)
        if entry(entry(self._reader.root_object, "/Names"), "/EmbeddedFiles"):
            self._contents.attachments += sum(1 for _ in self._reader.attachment_list)
        return self._contents

    def _appearances(self, page: DictionaryObject) -> Iterator[Any]:
        """Stamps and the fields of a form can show a picture too."""
        for annotation in (each.get_object() for each in entry(page, "/Annots") or ()):
            if entry(annotation, "/Subtype") in ("/FileAttachment", "/RichMedia", "/Movie"):
                self._contents.attachments += 1
            else:
                yield entry(entry(annotation, "/AP"), "/N")

    def _draw(self, streams: list[Any], resources: Any, page: int) -> None:
        pieces = []
        for stream in (each for each in streams if isinstance(each, StreamObject)):
            pieces.append(pdf_pictures.unpacked(stream))
            self._spend(len(pieces[-1]))
        commands = b"\n".join(pieces)
        uses = dict.fromkeys(match.groups() for match in _USE.finditer(commands))
        require_at_most(len(uses), "items")
        for name, operator in uses:
            key = NameObject.read_from_stream(io.BytesIO(name + b" "), None)
            listed = entry(resources, "/XObject" if operator == b"Do" else "/Pattern")
            used = entry(listed, key)
            if operator == b"Do" and not isinstance(used, StreamObject):
                lost = Embedded(None, pdf_pictures.lost, page)
                self._contents.pictures += [lost] if listed and key in listed else []
            self._use(used, resources, page)
        for picture in pdf_pictures.inline_pictures(commands):
            self._use(picture, None, page)

    def _use(self, stream: Any, resources: Any, page: int) -> None:
        if not isinstance(stream, StreamObject) or id(stream) in self._seen:
            return
        self._seen[id(stream)] = stream
        if "/F" in stream:  # Its data lies in another file.
            self._contents.links += 1
        elif entry(stream, "/Subtype") != "/Image":
            self._draw([stream], entry(stream, "/Resources") or resources, page)
        else:
            self._items += 1
            require_at_most(self._items, "items")
            self._add(stream, page)

    def _add(self, picture: StreamObject, page: int) -> None:
        if pdf_pictures.is_black_and_white(picture):
            self._contents.drawings += 1
            return
        self._spend(pdf_pictures.unpacked_size(picture))
        read = functools.partial(pdf_pictures.as_file, picture)
        self._contents.pictures.append(Embedded(pdf_pictures.size_of(picture), read, page))

    def _spend(self, size: int) -> None:
        self._unpacked += size
        require_at_most(self._unpacked, "bytes")
