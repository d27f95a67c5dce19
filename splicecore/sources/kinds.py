"""Tells from its bytes which reader a file needs."""

import re
from typing import Literal, NamedTuple

from splicecore.imaging.signatures import starts_like_photo

Kind = Literal["photo", "video", "pdf", "office"]

HEAD = 1024
"""So many bytes tell every kind but an office document, which is a ZIP."""
EXTENSIONS = (
    *("mp4", "m4v", "mov", "3gp", "webm", "mkv", "avi", "wmv", "flv", "mpg", "mpeg", "m2ts"),
    *("pdf", "docx", "docm", "pptx", "pptm", "ppsx", "xlsx", "xlsm"),
)
"""Usual endings, to pick such files out of a folder. Reading goes by content alone."""

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""How .doc and .ppt start, and any office document with a password."""


class VideoFormat(NamedTuple):
    name: str
    demuxer: str
    """FFmpeg's name. It is never left to guess, since it would also take a list of other files."""


_VIDEO_FORMATS = {
    rb"....(?:ftypqt|moov|mdat)|\0\0..(?:wide|free|skip)": VideoFormat("MOV", "mov"),
    rb"....(?:ftyp|styp)": VideoFormat("MP4", "mov"),
    rb"\x1a\x45\xdf\xa3.{0,40}webm": VideoFormat("WebM", "matroska"),
    rb"\x1a\x45\xdf\xa3": VideoFormat("Matroska", "matroska"),
    rb"RIFF....AVI ": VideoFormat("AVI", "avi"),
    rb"\x30\x26\xb2\x75\x8e\x66": VideoFormat("WMV", "asf"),
    rb"FLV\x01": VideoFormat("FLV", "flv"),
    rb"OggS\0": VideoFormat("Ogg", "ogg"),
    rb"(?:G[\0-\x7f].{186}){4}|(?:....G.{187}){4}": VideoFormat("MPEG-TS", "mpegts"),
    rb"\0\0\x01\xba": VideoFormat("MPEG", "mpeg"),
    rb"\0\0\x01\xb3": VideoFormat("MPEG", "mpegvideo"),
    rb"\x06\x0e\x2b\x34\x02\x05": VideoFormat("MXF", "mxf"),
    rb"\x1f\x07\0[\x3f\xbf]": VideoFormat("DV", "dv"),
    rb"DKIF": VideoFormat("IVF", "ivf"),
    rb"\.RMF": VideoFormat("RealMedia", "rm"),
    rb"DHAV|DAHUA": VideoFormat("DAV", "dhav"),
    rb"\0{2,3}\x01[\x09\x27\x47\x67]": VideoFormat("H.264", "h264"),
    rb"\0{2,3}\x01[\x40\x46]\x01": VideoFormat("HEVC", "hevc"),
}
_OFFICE_PARTS = re.compile(rb"\[Content_Types\]\.xml|_rels/\.rels")


def kind_of(data: bytes) -> Kind:
    """A file that is none of the others counts as a photo, whose loader names what it is."""
    if starts_like_photo(data[:32]):
        return "photo"
    if video_format(data):
        return "video"
    if data.startswith(b"PK\x03\x04"):
        return "office" if _is_office(data) else "photo"
    if data.startswith(OLD_OFFICE):
        return "office"
    return "pdf" if re.search(rb"(?m)^(?:\xef\xbb\xbf)?\s*%PDF-\d", data[:HEAD]) else "photo"


def video_format(data: bytes) -> VideoFormat | None:
    if starts_like_photo(data[:32]):  # HEIC, AVIF and Canon's RAW start as MP4 does.
        return None
    found = (each for start, each in _VIDEO_FORMATS.items() if re.match(start, data, re.DOTALL))
    return next(found, None)


def _is_office(data: bytes) -> bool:
    """By its first member, which a cut-off file still has, or else by the ZIP's directory."""
    if _OFFICE_PARTS.match(data, 30):
        return True
    end = data.rfind(b"PK\x05\x06")
    directory = int.from_bytes(data[end + 16 : end + 20], "little") if end > 0 else len(data)
    record = re.compile(rb"PK\x01\x02.{42}\[Content_Types\]\.xml", re.DOTALL)
    return bool(record.search(data, directory))
