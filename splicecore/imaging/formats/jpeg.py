"""Decodes JPEG with an ear for libjpeg's warnings, which Pillow does not pass on."""

import re
from dataclasses import dataclass

import numpy as np
import simplejpeg  # type: ignore[import-untyped]
from PIL import Image, JpegImagePlugin, MpoImagePlugin

from splicecore.base.arrays import ByteArray
from splicecore.imaging.formats import jpeg_segments
from splicecore.imaging.formats.faults import ZEROED, DamagedError
from splicecore.imaging.formats.jpeg_segments import Stream, read_stream
from splicecore.imaging.photo import JpegCoding
from splicecore.messages import Message

_HUFFMAN_CODED = (jpeg_segments.BASELINE, jpeg_segments.EXTENDED, jpeg_segments.PROGRESSIVE)
_STRAY_BYTES = re.compile(r"(\d+) extraneous bytes before marker 0x(\w\w)")
_MOST_ALIGNMENT_BYTES = 4
_MOST_LOST_BYTES = 32
_LAST_BYTES = 32  # well over the 8 that libjpeg reads ahead
_AUXILIARY = re.compile(rb"hdrgm|HDRGainMap|iso:ts:21496|AuxiliaryImageType")


@dataclass(frozen=True, eq=False)
class Decoded:
    samples: ByteArray
    """The pixels as stored (height, width, channels)."""
    doubtful: bool
    """Whether the file has a flaw that damage leaves, but that some cameras' whole files have."""


def decode(data: bytes, size: tuple[int, int], layout: str) -> Decoded | None:
    """The first picture as "RGB", "RGBX" or inverted "CMYK"; None if only Pillow can read it.

    Raises `DamagedError` if pixels are missing or were overwritten.
    """
    stream = read_stream(data)
    if stream.process not in _HUFFMAN_CODED:
        return None
    if stream.lost_bytes > _MOST_LOST_BYTES or not (stream.has_end_marker or stream.has_all_scans):
        raise DamagedError
    file, stray, samples = stream.as_file(), None, None
    lacks_scans = not stream.has_all_scans
    try:
        if simplejpeg.decode_jpeg_header(file)[1::-1] == size:
            samples = simplejpeg.decode_jpeg(file, layout, strict=True)
    except ValueError as warning:
        stray = _STRAY_BYTES.search(str(warning))
        out_of_order = str(warning).startswith("Inconsistent progression")
        lacks_scans |= out_of_order
        if stray or out_of_order:
            samples = simplejpeg.decode_jpeg(file, layout, strict=False)
        elif str(warning).startswith(("Corrupt JPEG data", "Premature end")):
            raise DamagedError from warning
    count = int(stray[1]) if stray else 0
    at_end = not stray or int(stray[2], 16) == jpeg_segments.END_OF_IMAGE
    if _has_impossible_zeros(stream, count if at_end else 0):
        raise DamagedError
    if lacks_scans and (not stream.has_end_marker or any(ZEROED in s.coded for s in stream.scans)):
        raise DamagedError
    doubtful = bool(stray) and _judge_stray_bytes(stream, count, at_end)
    return None if samples is None else Decoded(samples, doubtful or lacks_scans)


def _has_impossible_zeros(stream: Stream, unread: int) -> bool:
    """Zeros decode without a warning now and then, to a pattern that no picture has."""
    return any(
        scan.coded.find(ZEROED, 0, len(scan.coded) - unread * (scan is stream.scans[-1])) >= 0
        for scan in stream.scans
        if not scan.zeros_can_be_flat
    )


def _judge_stray_bytes(stream: Stream, count: int, at_end: bool) -> bool:
    """Whether bytes that the decoder had no use for leave a doubt. Raises if they leave none.

    They are padding or a trailer, or else damage made the decoder finish too early.
    """
    if at_end:
        coded = stream.scans[-1].coded.rstrip(b"\xff")
        last_read, unread = coded[:-count][-_LAST_BYTES:], coded[-count:]
        # The last pixels were made up from zeros, or from a server's error message.
        is_text = last_read.isascii() and not stream.has_end_marker
        if len(last_read) == _LAST_BYTES and (is_text or not any(last_read)):
            raise DamagedError
        if not unread.strip(unread[:1]):
            return False
    elif not stream.has_end_marker:  # only the first warning is told, so a cut would go unseen
        raise DamagedError
    if count <= _MOST_ALIGNMENT_BYTES:
        return False
    *earlier, final = (scan.coded for scan in stream.scans)
    if any(ZEROED in coded for coded in (*earlier, final[:-count] if at_end else final)):
        raise DamagedError
    return True


def coding(image: JpegImagePlugin.JpegImageFile, orientation: int) -> JpegCoding:
    samplings = {(across, down) for _, across, down, _ in image.layer}
    luma_table = image.quantization[image.layer[0][3]]
    return JpegCoding(np.reshape(luma_table, (8, 8)), len(samplings) > 1, orientation)


def has_more_frames(image: Image.Image) -> bool:
    """Whether another photo follows. Previews, gain maps and depth maps only serve the first."""
    if not isinstance(image, MpoImagePlugin.MpoImageFile) or not image.mpinfo:
        return False
    first = image.size, image.mode
    for number, entry in enumerate(image.mpinfo[0xB002][1:], start=1):
        kind = entry["Attribute"]["MPType"]
        if kind.startswith("Multi-Frame"):
            return True
        if kind.startswith("Large Thumbnail"):
            continue
        try:
            image.seek(number)
        except (OSError, SyntaxError, ValueError):  # editors drop it, and keep the index
            continue
        is_auxiliary = any(_AUXILIARY.search(body) for _, body in image.applist)
        if (image.size, image.mode) == first and not is_auxiliary:
            return True
    return False


def unsupported_coding(data: bytes) -> Message | None:
    stream = read_stream(data)
    if not (stream.scans and stream.has_end_marker):
        return None
    if stream.precision in (12, 14, 16):
        return Message("files-coding-deep-jpeg", bits=stream.precision)
    if stream.process > jpeg_segments.PROGRESSIVE:
        return Message("files-coding-rare-jpeg")
    return None
