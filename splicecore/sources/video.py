"""A video's packets and frames, through FFmpeg, which gets the bytes and may open nothing else."""

import io
import re
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import av
import numpy as np
from av.container import InputContainer

from splicecore.base.errors import PhotoTooLargeError, UnreadablePhotoError
from splicecore.messages import Message
from splicecore.sources import limits
from splicecore.sources.kinds import video_format
from splicecore.sources.source import NoPhotosError
from splicecore.sources.video_faults import fault_of

DAMAGED = Message("sources-video-damaged")

# For the container alone: given options for streams, PyAV 14 crashes on one that starts late.
_OPTIONS = {
    "protocol_whitelist": "none",
    "enable_drefs": "0",  # A MOV can name another file as the place of its frames.
}
# These mark no frame as damaged. The others would also stop at oddities that players pass over.
_SILENT_CODECS = "hevc", "mjpeg"
_USUAL_RATE = 25
_STATED_LENGTH = "mov", "matroska", "avi", "asf", "mxf"  # FFmpeg guesses that of the others.


@dataclass(frozen=True)
class Video:
    container: InputContainer
    stream: av.VideoStream

    def packets(self) -> Iterator[Any]:
        """In the order of decoding. Each gets its number as `pts`, and so does its frame.

        Many files have no times, or the same one twice. Nor can each be sought in.
        """
        for number, packet in enumerate(self._demuxed()):
            packet.pts = number
            yield packet

    def decoded(self, packets: Iterable[Any]) -> Iterator[av.VideoFrame | None]:
        """The frames, with None for each from a fault up to the next frame that needs no other.

        A decoder paints over what is missing, and the result can look pasted.
        """
        codec, is_sound = self.stream.codec_context, True
        codec.thread_count = 1  # With more, FFmpeg at times fails to flag a damaged frame.
        strictness = {"err_detect": "explode"} if codec.name in _SILENT_CODECS else {}
        codec.options = {"max_pixels": str(limits.MAX_FRAME_PIXELS), **strictness}
        for packet in _and_the_end(packets):
            try:
                frames = codec.decode(packet)
            except av.FFmpegError:
                is_sound = False
                yield None
                continue
            for frame in frames:
                is_sound = (is_sound or frame.key_frame) and not frame.is_corrupt
                yield frame if is_sound else None

    def timeline(self) -> "Timeline":
        """It decodes nothing, and uses the packets up. Past a limit, the video is refused."""
        stamps, starts, hidden = array("d"), [], set()
        codec = self.stream.codec_context
        pixels = codec.width * codec.height
        if pixels > limits.MAX_FRAME_PIXELS:
            raise PhotoTooLargeError(Message("sources-video-too-large"))
        most = min(limits.MAX_FRAMES, limits.MAX_VIDEO_PIXELS // max(pixels, 1))
        for number, packet in enumerate(self._demuxed()):
            if number == most:
                raise too_long()
            stamps.append(np.nan if packet.pts is None else packet.pts)
            if packet.is_keyframe:
                starts.append(number)
            if packet.is_discard:  # Trimmed off in a player, but later frames need it.
                hidden.add(number)
        if len(hidden) == len(stamps):
            raise UnreadablePhotoError(DAMAGED)
        times = np.array(stamps) * float(self.stream.time_base or np.nan)
        if np.isnan(times).any() or len(np.unique(times)) < 0.9 * len(times):
            times = np.arange(len(times)) / float(self.stream.guessed_rate or _USUAL_RATE)
        times[list(hidden)] = np.nan
        times = (times - np.nanmin(times)).round(3)
        if np.nanmax(times) > 60 * limits.MAX_MINUTES:
            raise too_long()
        return Timeline(times, starts)

    def ends_early(self, timeline: "Timeline") -> bool:
        """At damage in a WebM or Matroska file, FFmpeg takes the video for finished."""
        stated = re.fullmatch(r"(\d+):(\d+):([\d.]+)", self.stream.metadata.get("DURATION", ""))
        if not (stated and self.container.format.name.startswith("matroska")):
            return False
        seconds = 3600 * int(stated[1]) + 60 * int(stated[2]) + float(stated[3])
        start = (self.container.start_time or 0) / av.time_base
        slack = max(2 * np.diff(np.sort(timeline.times)).max(initial=0), 1)
        return bool(start + np.nanmax(timeline.times) + slack < seconds)

    def _demuxed(self) -> Iterator[Any]:
        return (packet for packet in self.container.demux(self.stream) if packet.size)


@dataclass(frozen=True)
class Timeline:
    times: np.ndarray[Any, np.dtype[np.float64]]
    """Of each packet's frame, in seconds from the first; NaN for one that is never shown."""
    starts: list[int]
    """The packets from which decoding can start."""

    def time_of(self, frame: av.VideoFrame) -> float:
        return np.nan if frame.pts is None else float(self.times[frame.pts])

    def packets_for(self, time: float) -> range:
        """The numbers of those that the frame nearest to `time` needs."""
        wanted = int(np.nanargmin(abs(self.times - time)))
        usable = [
            start
            for start in self.starts
            if start <= wanted and not self.times[start] > self.times[wanted]
        ]
        if usable:
            return range(usable[-1], wanted + 1)
        return range(max([wanted, *self.starts[:1]]) + 1)  # A recording that began in mid-stream.


def too_long() -> PhotoTooLargeError:
    return PhotoTooLargeError(Message("sources-video-too-long", minutes=limits.MAX_MINUTES))


@contextmanager
def opened_container(data: bytes) -> Iterator[InputContainer]:
    """With only its header read. Whatever FFmpeg fails on in here counts as damage."""
    if (format := video_format(data)) is None:
        raise UnreadablePhotoError(DAMAGED)
    try:
        with av.open(
            io.BytesIO(data),
            "r",
            format.demuxer,
            container_options=_OPTIONS,
            metadata_errors="replace",
        ) as container:
            yield container
    # A damaged index also makes it seek outside the bytes, or name a stream that is not there.
    except (av.FFmpegError, ValueError, OverflowError, IndexError) as error:
        raise UnreadablePhotoError(DAMAGED) from error


@contextmanager
def opened_video(data: bytes) -> Iterator[Video]:
    if fault := fault_of(data):
        raise UnreadablePhotoError(fault)
    with opened_container(data) as container:
        is_stated = container.format.name.startswith(_STATED_LENGTH)
        if is_stated and (container.duration or 0) / av.time_base > 60 * limits.MAX_MINUTES + 1:
            raise too_long()
        yield Video(container, _main_stream(container))


def _main_stream(container: InputContainer) -> av.VideoStream:
    cover = av.stream.Disposition.attached_pic
    streams = [each for each in container.streams.video if not each.disposition & cover]
    if not streams:
        if container.streams.audio:
            raise NoPhotosError(Message("sources-video-sound-only"))
        raise UnreadablePhotoError(DAMAGED)
    if "encryption" in container.metadata or any("enc_key_id" in e.metadata for e in streams):
        raise UnreadablePhotoError(Message("sources-video-encrypted"))
    readable = [each for each in streams if each.codec_context]
    if not readable:
        raise UnreadablePhotoError(Message("sources-video-unsupported"))
    return max(readable, key=lambda each: each.codec_context.width * each.codec_context.height)


def _and_the_end(packets: Iterable[Any]) -> Iterator[Any]:
    """None makes a decoder hand over the frames that it still holds."""
    yield from packets
    yield None
