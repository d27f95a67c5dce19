"""What FFmpeg would not report of a video: that it is cut off, encrypted, or only points to one."""

import re
from collections.abc import Iterator

from splicecore.messages import Message
from splicecore.sources.kinds import video_format

_CUT_OFF = Message("sources-video-cut-off")
_MOST_BOXES = 100_000
_ENCRYPTED = re.compile(rb"stsd\0{7}.\0\0..(?:encv|drmi)", re.DOTALL)
# The entry of a track whose frames lie in this file has the flag 1.
_ELSEWHERE = re.compile(rb"dref\0{7}.\0\0..(?:alis|url |urn )\0\0\0\0|rmra\0\0..rmda", re.DOTALL)
_SEGMENT = b"\x18\x53\x80\x67"


def fault_of(data: bytes) -> Message | None:
    format = video_format(data)
    match format and format.demuxer:
        case "mov":
            return _fault_of_boxes(data)
        case "matroska":
            return _CUT_OFF if _end_of_segment(data) > len(data) else None
        case "avi":
            size = int.from_bytes(data[4:8], "little")
            return _CUT_OFF if len(data) < size < 0xFFFF_FFFF else None
    return None


def _fault_of_boxes(data: bytes) -> Message | None:
    boxes = list(_boxes(data))
    indexes = [(start, end) for kind, start, end in boxes if kind == b"moov"]
    if not indexes or any(end > len(data) for kind, _, end in boxes if kind in (b"moov", b"mdat")):
        return _CUT_OFF
    if _ENCRYPTED.search(data, *indexes[0]):
        return Message("sources-video-encrypted")
    return Message("files-playlist") if _ELSEWHERE.search(data, *indexes[0]) else None


def _boxes(data: bytes) -> Iterator[tuple[bytes, int, int]]:
    """The kind, the start and the stated end of each outermost one."""
    start = 0
    for _ in range(_MOST_BOXES):
        size = int.from_bytes(data[start : start + 4]) or len(data) - start
        if size == 1:
            size = int.from_bytes(data[start + 8 : start + 16])
        if size < 8 or start + 8 > len(data):
            return
        yield data[start + 4 : start + 8], start, start + size
        start += size


def _end_of_segment(data: bytes) -> int:
    """0 if it is not stated, as in what a browser records."""
    at = data.find(_SEGMENT, 0, 1024) + len(_SEGMENT)
    if not len(_SEGMENT) <= at < len(data):
        return 0
    length = 9 - data[at].bit_length()
    unknown = (1 << 7 * length) - 1
    size = int.from_bytes(data[at : at + length]) & unknown
    return 0 if size == unknown else at + length + size
