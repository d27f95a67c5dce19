"""Gathers a file's EXIF, XMP, IPTC and comments, without decoding its picture."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from PIL import Image, ImageFile, IptcImagePlugin, TiffImagePlugin
from PIL.ExifTags import IFD, Base

from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import open_image
from splicecore.imaging.stripping import without_metadata
from splicecore.provenance import png_text, samsung, stealth, xmp
from splicecore.provenance.text import decoded, json_object
from splicecore.sources.kinds import video_format

Part = Literal[
    "header", "text", "exif", "settings", "gps", "xmp", "iptc", "thumbnail", "signed_thumbnail"
]

_JPEG_XMP = b"http://ns.adobe.com/xap/1.0/\0"
_JPEG_MORE_XMP = b"http://ns.adobe.com/xmp/extension/\0"
_PNG_TIME = "{:04}-{:02}-{:02} {:02}:{:02}:{:02}Z"
_BARE_AIGC = re.compile(rb'AIGC[":\s\0]{0,8}(\{[^{}]{0,2000}\})')
_PHOTOSHOP_THUMBNAIL, _ITS_HEADER_BYTES = 1036, 28
_IPTC_RECORD = 2  # the one with the editorial fields


@dataclass(eq=False)
class Metadata:
    format: str = ""
    """Pillow's name for it, or a video's; empty if not even the header can be read."""
    exif: dict[int, Any] = field(default_factory=dict)
    """The tags of the picture and of the shot."""
    gps: dict[int, Any] = field(default_factory=dict)
    xmp: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    iptc: defaultdict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By the number of the field."""
    texts: dict[str, str] = field(default_factory=dict)
    """PNG's text by its keyword. The comment of a JPEG or a GIF is `Comment`.

    What has no keyword gets one: `tIME`, `stealth`, `AIGC` and `PhotoEditor_Re_Edit_Data`.
    """
    thumbnail: bytes = field(default=b"", repr=False)
    """As a file: EXIF's, or else Photoshop's."""
    damaged: list[Part] = field(default_factory=list)
    """The parts that could not be read."""

    @property
    def text_is_damaged(self) -> bool:
        """Whether a field may have been lost. A damaged thumbnail holds none."""
        return any(not part.endswith("thumbnail") for part in self.damaged)

    def tag(self, tag: int) -> str:
        """An EXIF string; empty if there is none."""
        return decoded(self.exif.get(tag))

    @property
    def user_comment(self) -> str:
        """EXIF's comment, whose first eight bytes name its coding."""
        value = self.exif.get(Base.UserComment)
        if not isinstance(value, bytes):
            return decoded(value)
        coding, text = value[:8], value[8:]
        if coding == b"UNICODE\0":  # in either byte order, whatever the file's own
            big_endian = text.startswith(b"\xfe\xff") or text[::2].count(0) > text[1::2].count(0)
            comment = text.decode("utf-16-be" if big_endian else "utf-16-le", "replace")
            return comment.strip("\0 \ufeff")
        return decoded(text if coding in (b"ASCII\0\0\0", bytes(8)) else value)

    @contextmanager
    def parsing(self, part: Part) -> Iterator[None]:
        """Notes a failure as damage to `part`, and goes on."""
        try:
            yield
        except Exception:  # noqa: BLE001 - one damaged part must not hide the others
            self.damaged.append(part)


def read_metadata(data: bytes) -> Metadata:
    """All that can be read. Damaged parts are left out and named."""
    metadata = Metadata()
    with metadata.parsing("text"):
        if record := samsung.edit_record(data):
            metadata.texts[samsung.EDIT_RECORD] = decoded(record)
    if data.startswith(png_text.SIGNATURE):
        _read_png(metadata, data)
        return metadata
    if format := video_format(data):
        _read_video(metadata, data, format.name)
        return metadata
    with metadata.parsing("header"), open_image(data) as image:
        _read_image(metadata, image, data)
    if not metadata.format:
        with metadata.parsing("header"), open_image(without_metadata(data)) as image:
            _read_image(metadata, image, data)
    return metadata


def _read_image(metadata: Metadata, image: Image.Image, data: bytes) -> None:
    metadata.format = "JPEG" if image.format == "MPO" else str(image.format)
    with metadata.parsing("exif"):
        _read_exif(metadata, image.getexif(), image.info.get("exif") or b"")
    for packet in _xmp_packets(image, data):
        _read_xmp(metadata, packet)
    with metadata.parsing("iptc"):
        _read_iptc(metadata, image)
    if comment := decoded(image.info.get("comment")):
        metadata.texts["Comment"] = comment
    for _, segment in getattr(image, "applist", []):
        if label := _BARE_AIGC.search(segment):
            metadata.texts["AIGC"] = decoded(label[1])


def _read_video(metadata: Metadata, data: bytes, format: str) -> None:
    from splicecore.provenance import video_tags  # It loads FFmpeg.

    metadata.format = format
    with metadata.parsing("header"):
        tags = video_tags.tags(data)
        metadata.texts |= tags | {"Comment": tags.get("comment", "")}
        for name, value in video_tags.as_xmp(tags):
            metadata.xmp[name].append(value)
    for packet in video_tags.xmp_packets(data):
        _read_xmp(metadata, packet)


def _read_png(metadata: Metadata, data: bytes) -> None:
    metadata.format = "PNG"
    for keyword, value in png_text.entries(data):
        if value is None:
            metadata.damaged.append("text")
        elif keyword in ("XML:com.adobe.xmp", "xmp"):
            _read_xmp(metadata, value)
        elif keyword == "exif":
            with metadata.parsing("exif"):
                exif = Image.Exif()
                exif.load(value)
                _read_exif(metadata, exif, value)
        elif keyword in ("iptc", "8bim"):
            with metadata.parsing("iptc"), _jpeg_carrying(value) as carrier:
                _read_iptc(metadata, carrier)
        elif keyword == "tIME":
            with metadata.parsing("text"):
                metadata.texts[keyword] = _PNG_TIME.format(*struct.unpack(">H5B", value))
        else:
            metadata.texts[keyword] = decoded(value)
    with metadata.parsing("text"):
        if hidden := decoded(stealth.hidden_text(data)):
            # Some tools hide one text of settings, and others an object with all of their keywords.
            keywords = {k: v for k, v in json_object(hidden).items() if isinstance(v, str)}
            metadata.texts = {"stealth": hidden} | keywords | metadata.texts


def _read_exif(metadata: Metadata, exif: Image.Exif, block: bytes) -> None:
    metadata.exif.update(exif)
    with metadata.parsing("settings"):
        metadata.exif.update(exif.get_ifd(IFD.Exif))
    with metadata.parsing("gps"):
        metadata.gps.update(exif.get_ifd(IFD.GPSInfo))
    with metadata.parsing("thumbnail"):
        tags = exif.get_ifd(IFD.IFD1) if block and exif else {}
        if length := tags.get(Base.JpegIFByteCount):
            start = tags[Base.JpegIFOffset]
            metadata.thumbnail = block.removeprefix(b"Exif\0\0")[start : start + length]


def _xmp_packets(image: Image.Image, data: bytes) -> list[bytes]:
    if image.format == "GIF":  # Pillow passes over its XMP, which lies in the file as plain text
        start, end = data.find(b"XMP DataXMP"), data.rfind(b"xmpmeta>")
        return [data[start : end + len(b"xmpmeta>")]] if 0 <= start < end else []
    if image.format not in ("JPEG", "MPO"):
        packet = image.info.get("xmp") or b""
        return [packet.encode() if isinstance(packet, str) else packet] if packet else []
    # Pillow keeps only a JPEG's last packet, and none of what overflows a segment.
    segments = [segment for _, segment in getattr(image, "applist", [])]
    packets = [s.removeprefix(_JPEG_XMP) for s in segments if s.startswith(_JPEG_XMP)]
    # Each piece starts with 32 bytes of identifier, 4 of the whole length and 4 of its offset.
    pieces = sorted(s[len(_JPEG_MORE_XMP) :] for s in segments if s.startswith(_JPEG_MORE_XMP))
    overflow: defaultdict[bytes, list[bytes]] = defaultdict(list)
    for piece in pieces:
        overflow[piece[:32]].append(piece[40:])
    return [*packets, *map(b"".join, overflow.values())]


def _read_xmp(metadata: Metadata, packet: bytes) -> None:
    with metadata.parsing("xmp"):
        for name, value in xmp.properties(packet):
            metadata.xmp[name].append(value)


def _read_iptc(metadata: Metadata, image: Image.Image) -> None:
    """The IPTC's fields, and the thumbnail that Photoshop keeps beside them."""
    assert isinstance(image, ImageFile.ImageFile)
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        preview = image.get_photoshop_blocks().get(_PHOTOSHOP_THUMBNAIL, {}).get("data", b"")
    else:
        preview = image.info.get("photoshop", {}).get(_PHOTOSHOP_THUMBNAIL, b"")
    metadata.thumbnail = metadata.thumbnail or preview[_ITS_HEADER_BYTES:]
    for (record, number), value in (IptcImagePlugin.getiptcinfo(image) or {}).items():
        if record == _IPTC_RECORD:
            values = value if isinstance(value, list) else [value]
            metadata.iptc[number] += filter(None, map(decoded, values))


def _jpeg_carrying(profile: bytes) -> Image.Image:
    """Pillow reads IPTC only out of a picture, so this wraps a PNG's profile in a tiny one."""
    if not profile.startswith((b"8BIM", b"Photoshop")):
        profile = b"8BIM\4\4\0\0" + len(profile).to_bytes(4) + profile
    body = b"Photoshop 3.0\0" + profile.removeprefix(b"Photoshop 3.0\0")
    segment = b"\xff\xed" + (len(body) + 2).to_bytes(2) + body
    return open_image(encode(np.zeros((1, 1, 3), np.uint8), "JPEG", extra=segment))
