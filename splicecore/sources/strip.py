"""A video as a `Source`: its shots, and small pictures to scrub by."""

from array import array
from collections.abc import Iterator

import av
import numpy as np

from splicecore.base.errors import UnreadablePhotoError
from splicecore.messages import Message
from splicecore.sources import limits
from splicecore.sources.frames import Viewer
from splicecore.sources.shots import distinct_shots
from splicecore.sources.source import Part, Source
from splicecore.sources.video import DAMAGED, Timeline, Video, opened_video, too_long

_MOST_PREVIEWS = 60
_PREVIEW_SECONDS = 1.0


def open_video(data: bytes) -> Source:
    with opened_video(data) as video:
        timeline = video.timeline()
    with opened_video(data) as video:
        playing = _Pass(video, timeline)
        shots, left_out = distinct_shots(playing.frames(), playing.thumbnail, limits.MAX_SHOTS)
    if not shots:
        raise UnreadablePhotoError(DAMAGED)
    notes = (
        Message("sources-more-shots", count=left_out, most=limits.MAX_SHOTS) if left_out else None,
        Message("sources-video-partly-damaged") if playing.is_damaged else None,
    )
    return Source(
        "video",
        tuple(Part(data, shot.time, thumbnail=shot.thumbnail) for shot in shots),
        tuple(filter(None, notes)),
        times=array("d", np.unique(timeline.times[~np.isnan(timeline.times)])),
        previews=tuple(playing.previews),
    )


class _Pass:
    """Plays a video once, and notes what goes by."""

    def __init__(self, video: Video, timeline: Timeline) -> None:
        self._video, self._timeline = video, timeline
        self._viewer: Viewer | None = None
        self.previews: list[tuple[float, bytes]] = []
        self.is_damaged = video.ends_early(timeline)

    def frames(self) -> Iterator[tuple[float, av.VideoFrame]]:
        """The sound ones, with their times."""
        gap = max(np.nanmax(self._timeline.times) / _MOST_PREVIEWS, _PREVIEW_SECONDS)
        pixels = 0
        for frame in self._video.decoded(self._video.packets()):
            if frame is None:
                self.is_damaged = True
                continue
            pixels += frame.width * frame.height
            if pixels > limits.MAX_VIDEO_PIXELS:  # Its frames have grown since the header.
                raise too_long()
            if np.isnan(time := self._timeline.time_of(frame)):
                continue
            if not self.previews or time >= self.previews[-1][0] + gap:
                self.previews.append((time, self.thumbnail(frame)))
            yield time, frame

    def thumbnail(self, frame: av.VideoFrame) -> bytes:
        self._viewer = self._viewer or Viewer(self._video, frame)
        return self._viewer.thumbnail(frame)
