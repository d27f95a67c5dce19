"""The HTML templates. Every value is escaped, so that a file's own text stays text."""

import functools
import itertools
import unicodedata

import jinja2

from splicecore.base.arrays import ByteArray
from splicecore.imaging.photo import Photo
from splicecore.messages import say
from splicecore.provenance import wording as origin_wording
from splicecore.rendering import credentials_wording, facts_wording, heatmaps

_THUMBNAIL_SIDE = 480


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def thumbnail_uri(rgb: ByteArray) -> str:
    return picture_uri(heatmaps.preview(Photo.from_pixels(rgb), _THUMBNAIL_SIDE))


def picture_uri(rgb: ByteArray) -> str:
    """The picture coded anew from its pixels, so that no metadata rides along."""
    return heatmaps.jpeg_uri(heatmaps.jpeg(rgb))


def excerpt(text: str, room: int) -> str:
    """`text` in one line, cut short if it is wider than `room` small letters."""
    line = " ".join(text.split())
    widths = (2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)
    fitting = sum(width <= room for width in itertools.accumulate(widths))
    return line if fitting == len(line) else f"{line[:fitting]}…"


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("splicecore.rendering", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    environment.filters.update(excerpt=excerpt)
    environment.globals.update(
        credentials_wording=credentials_wording,
        facts_wording=facts_wording,
        origin_wording=origin_wording,
        say=say,
        picture_uri=picture_uri,
        thumbnail_uri=thumbnail_uri,
    )
    return environment
