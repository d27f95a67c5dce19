"""A frame of a video as a `Photo`, or as a small picture: upright, and in its true proportions."""

import hashlib
import itertools

import av
import numpy as np

from splicecore.base.arrays import ByteArray
from splicecore.base.errors import UnreadablePhotoError
from splicecore.imaging.encoding import encode
from splicecore.imaging.orientation import to_upright
from splicecore.imaging.photo import Photo
from splicecore.messages import Message
from splicecore.sources.kinds import video_format
from splicecore.sources.source import THUMBNAIL_SIDE, clock
from splicecore.sources.video import Timeline, Video, opened_video

# EXIF's number for the turn, by the signs of a, b, c and d in the display matrix.
_ORIENTATIONS = {
    (-1, 0, 0, 1): 2,
    (-1, 0, 0, -1): 3,
    (1, 0, 0, -1): 4,
    (0, 1, 1, 0): 5,
    (0, 1, -1, 0): 6,
    (0, -1, -1, 0): 7,
    (0, -1, 1, 0): 8,
}
_MOST_STRETCH = 3


def load_frame(data: bytes, time: float) -> Photo:
    """The frame nearest to `time`. Its `file` is the video, whose labels are therefore its own."""
    with opened_video(data) as video:
        timeline = video.timeline()
    needed = timeline.packets_for(time)
    # Some frames also need what the very first packet says of the encoder.
    for numbers in dict.fromkeys([needed, range(needed.stop)]):
        if decoded := _last_of(data, timeline, numbers):
            break
    else:
        raise UnreadablePhotoError(Message("sources-frame-damaged", time=clock(time)))
    rgb, found = decoded
    format = video_format(data)
    return Photo(
        rgb=rgb,
        sha256=hashlib.sha256(rgb.data).hexdigest(),
        format=format.name if format else "",
        lossy=True,
        notes=(Message("sources-frame-note"),),
        file=data,
        time=found,
    )


def _last_of(data: bytes, timeline: Timeline, numbers: range) -> tuple[ByteArray, float] | None:
    """The pixels and the time of the last packet's frame, or if it has none, of the nearest."""
    time, nearest, found, is_sound = timeline.times[numbers[-1]], None, np.inf, True
    with opened_video(data) as video:
        for frame in video.decoded(itertools.islice(video.packets(), numbers.start, numbers.stop)):
            is_sound = frame is not None and (is_sound or frame.key_frame)
            if frame is not None and abs((own := timeline.time_of(frame)) - time) < abs(
                found - time
            ):
                nearest, found = frame, own
        if nearest is None or not is_sound:
            return None
        return Viewer(video, nearest).pixels(nearest), found


class Viewer:
    """Shows the frames of one video as a player would."""

    def __init__(self, video: Video, first: av.VideoFrame) -> None:
        stretch = float(video.stream.sample_aspect_ratio or 1)
        self._stretch = stretch if 1 / _MOST_STRETCH < stretch < _MOST_STRETCH else 1
        self._orientation = _orientation(first)
        self._reformatter = av.video.reformatter.VideoReformatter()

    def pixels(self, frame: av.VideoFrame, longest_side: int | None = None) -> ByteArray:
        size = np.array([frame.width * self._stretch, frame.height], float)
        if longest_side:
            size *= min(longest_side / size.max(), 1)
        width, height = (max(round(side), 1) for side in size.tolist())
        way = "AREA" if longest_side else "BICUBIC"
        rgb = self._reformatter.reformat(frame, width, height, "rgb24", interpolation=way)
        return np.array(to_upright(rgb.to_ndarray(), self._orientation), np.uint8, order="C")

    def thumbnail(self, frame: av.VideoFrame) -> bytes:
        return encode(self.pixels(frame, THUMBNAIL_SIDE), "JPEG", quality=70)


def _orientation(frame: av.VideoFrame) -> int:
    if (stated := frame.side_data.get("DISPLAYMATRIX")) is None:
        return 1
    a, b, _, c, d, *_ = np.frombuffer(bytes(stated), np.int32).tolist()
    largest = max(map(abs, (a, b, c, d, 1)))
    a, b, c, d = (round(each / largest) for each in (a, b, c, d))
    return _ORIENTATIONS.get((a, b, c, d), 1)
