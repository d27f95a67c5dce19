"""Videos made in memory."""

import io
from fractions import Fraction

import av
import numpy as np

from tests.synthetic import camera_photo

RATE = 10
_OPTIONS = {
    "libx264": {"preset": "veryfast", "crf": "18", "g": "12"},
    "libx265": {"preset": "ultrafast", "x265-params": "log-level=none:keyint=12"},
    "libvpx": {"deadline": "realtime", "crf": "10", "b": "2M"},
    "libvpx-vp9": {"deadline": "realtime", "cpu-used": "8", "crf": "20"},
}


def shot(seed, count=RATE, shape=(180, 320), pace=2):
    """Frames of a camera that pans over a scene, by `pace` pixels from each to the next."""
    height, width = shape
    scene = camera_photo(seed, (height, width + pace * count))
    return [scene[:, at * pace : at * pace + width] for at in range(count)]


def three_shots(shape=(180, 320)):
    """A second each."""
    return [frame for seed in range(3) for frame in shot(seed, shape=shape)]


def video(
    frames,
    format="mp4",
    codec="libx264",
    *,
    rate=RATE,
    tags=None,
    options=None,
    turn=None,
    **coding,
):
    """`turn` is what a player must do: degrees against the clock, and whether to mirror then."""
    file = io.BytesIO()
    with av.open(file, "w", format, options) as container:
        container.metadata.update(tags or {})
        stream = container.add_stream(codec, Fraction(rate), _OPTIONS.get(codec, {"b": "4M"}))
        stream.height, stream.width = frames[0].shape[:2]
        for name, value in ({"pix_fmt": "yuv420p"} | coding).items():
            setattr(stream.codec_context, name, value)
        if turn:
            stream.set_display_rotation(turn[0], hflip=turn[1])
        for rgb in frames:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb), "rgb24")
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return file.getvalue()
