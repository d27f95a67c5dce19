"""Videos and documents, as ratios within one run: python -m benchmarks.sources DATA

Each memory figure is the peak of a fresh process, less the file's own bytes. Linux only.
"""

import argparse
import io
import multiprocessing
import resource
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageOps

import splicecore
from benchmarks.commands import COMMAND
from benchmarks.speed import seconds
from benchmarks.tables import publish, table
from splicecore.base.paths import ROOT
from splicecore.imaging.encoding import encode

_RATE, _SHOT_SECONDS = 30, 2
_WIDTH, _HEIGHT, _PAN = 1920, 1080, 3
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _fitted(path: Path, width: int, height: int) -> Image.Image:
    return ImageOps.fit(Image.fromarray(splicecore.load_photo(path).rgb), (width, height))


def _video(photos: Sequence[Path]) -> bytes:
    """A pan over each photo, as 1080p H.264 at 5 Mbit/s."""
    file, count = io.BytesIO(), _RATE * _SHOT_SECONDS
    with av.open(file, "w", "mp4") as container:
        stream = container.add_stream("h264", _RATE, {"preset": "veryfast", "b": "5M"})
        stream.width, stream.height = _WIDTH, _HEIGHT
        for path in photos:
            rgb = np.asarray(_fitted(path, _WIDTH + _PAN * count, _HEIGHT))
            for left in range(0, _PAN * count, _PAN):
                view = np.ascontiguousarray(rgb[:, left : left + _WIDTH])
                container.mux(stream.encode(av.VideoFrame.from_ndarray(view, "rgb24")))
        container.mux(stream.encode())
    return file.getvalue()


def _pdf(photos: Sequence[Path]) -> bytes:
    file, (first, *others) = io.BytesIO(), (_fitted(path, 1200, 834) for path in photos)
    first.save(file, "PDF", save_all=True, append_images=others, quality=85)
    return file.getvalue()


def _word(photos: Sequence[Path]) -> bytes:
    def listing(kind: str, targets: Sequence[str]) -> str:
        line = '<Relationship Id="{0}" Type="{1}/{2}" Target="{0}"/>'
        lines = "".join(line.format(target, _RELATIONS, kind) for target in targets)
        return f"<Relationships>{lines}</Relationships>"

    file, names = io.BytesIO(), [f"media/{number}.jpg" for number in range(len(photos))]
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", listing("officeDocument", ["word/document.xml"]))
        archive.writestr("word/document.xml", "<document/>")
        archive.writestr("word/_rels/document.xml.rels", listing("image", names))
        for name, path in zip(names, photos, strict=True):
            rgb = np.asarray(_fitted(path, 1200, 834))
            archive.writestr(f"word/{name}", encode(rgb, "JPEG", quality=85))
    return file.getvalue()


def _decode(data: bytes) -> None:
    with av.open(io.BytesIO(data), "r") as container:
        container.streams.video[0].thread_type = "AUTO"
        for _ in container.decode(video=0):
            pass


def _peak_megabytes(path: Path) -> float:
    splicecore.open_source(path)
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - path.stat().st_size) / 1e6


def _analyze(path: Path, expected: int) -> None:
    command = [*COMMAND, "analyze", "--json", str(path)]
    rows = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    if len(rows) != expected:
        sys.exit(f"A file of {expected} pictures gave {len(rows)} rows.")


def main() -> int:
    parser = argparse.ArgumentParser(description="Time videos and documents.")
    parser.add_argument("data", type=Path, help="the folder that holds photos/")
    parser.add_argument("--write", action="store_true", help="update docs/speed.md")
    args = parser.parse_args()
    # A child starts with its parent's peak, so these start before the parent has grown.
    fresh = [multiprocessing.get_context("spawn").Pool(1) for _ in range(2)]
    photos = sorted((args.data / "photos").glob("*.jpg"))[:30]
    makers = {"video": _video, "PDF": _pdf, "Word file": _word}
    files = {kind: (make(photos[:3]), make(photos)) for kind, make in makers.items()}

    minute = files["video"][1]
    strip, decode = (seconds(partial(way, minute), 3) for way in (splicecore.open_source, _decode))
    with tempfile.TemporaryDirectory() as folder:
        paths = {kind: [Path(folder, f"{kind} {size}") for size in (3, 30)] for kind in files}
        for kind, both in files.items():
            for path, data in zip(paths[kind], both, strict=True):
                path.write_bytes(data)
        short, long = (
            pool.apply(_peak_megabytes, [path])
            for pool, path in zip(fresh, paths["video"], strict=True)
        )
        targets = {
            f"The strip of a minute ({strip:.1f} s) against its decode": (strip / decode, 2.0),
            f"Its peak memory ({long:.0f} MB) against that of 6 seconds": (long / short, 1.1),
        }
        for kind, (small, large) in paths.items():
            few = seconds(partial(_analyze, small, 3), 1)
            many = seconds(partial(_analyze, large, 30), 1)
            name = f"`analyze` of a {kind} of 30 pictures ({many:.0f} s) against one of 3"
            targets[name] = many / few, 10
    lines = [[name, f"{value:.2f}", f"{most:g}"] for name, (value, most) in targets.items()]
    figures = {"sources": table(["", "Measured", "At most"], lines)}
    publish(figures, ROOT / "docs" / "speed.md" if args.write else None)
    return int(any(value > most for value, most in targets.values()))


if __name__ == "__main__":
    sys.exit(main())
