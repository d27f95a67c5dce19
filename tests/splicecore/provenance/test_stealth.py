import gzip
import json
import tracemalloc

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from splicecore.provenance.origin import read_origin
from splicecore.provenance.stealth import hidden_text
from tests.files import noise, saved

SETTINGS = "a flood, 洪水\nSteps: 20, Sampler: Euler a, Seed: 1".encode()


def hiding(text, form="pnginfo", shape=(150, 200), bits=None):
    """Smooth, so that the writer uses PNG's filters."""
    in_alpha = form.startswith("png")
    pixels = gaussian_filter(noise((*shape, 4 if in_alpha else 3)), (2, 2, 0))
    body = gzip.compress(text) if form.endswith("comp") else text
    message = f"stealth_{form}".encode() + (bits or 8 * len(body)).to_bytes(4) + body
    columns = pixels.swapaxes(0, 1)[..., 3:] if in_alpha else pixels.swapaxes(0, 1)
    count = 8 * len(message)
    columns.flat[:count] = columns.flat[:count] & 254 | np.unpackbits(np.frombuffer(message, "u1"))
    return saved(pixels, "PNG")


@pytest.mark.parametrize("shape", [(150, 200), (7, 300), (1200, 3)])
@pytest.mark.parametrize("form", ["pnginfo", "pngcomp", "rgbinfo", "rgbcomp"])
def test_settings_in_the_lowest_bits_are_read(form, shape):
    statement = read_origin(hiding(SETTINGS, form, shape)).statement
    assert (statement.kind, statement.prompt) == ("generated", "a flood, 洪水")


def test_keywords_that_are_hidden_as_one_object_are_read():
    keywords = json.dumps({"Software": "NovelAI", "Description": "a flood"}).encode()
    statement = read_origin(hiding(keywords, "pngcomp")).statement
    assert (statement.tool, statement.prompt) == ("NovelAI", "a flood")


@pytest.mark.parametrize("shape", [(1, 1, 4), (200, 200, 4), (200, 200, 3), (200, 200)])
def test_other_pictures_hide_nothing(shape):
    origin = read_origin(saved(noise(shape), "PNG"))
    assert (origin.statement, origin.metadata.damaged) == (None, [])


@pytest.mark.parametrize("bits", [2**32 - 1, 800_000])
def test_a_length_beyond_the_picture_is_damage(bits):
    origin = read_origin(hiding(SETTINGS, bits=bits))
    assert (origin.statement, origin.metadata.damaged) == (None, ["text"])


def test_text_that_unpacks_without_end_is_cut_off():
    assert len(hidden_text(hiding(bytes(10_000_000), "pngcomp", (300, 300)))) == 1_000_000


def test_a_large_picture_is_not_unpacked():
    data = saved(np.zeros((2000, 4000, 4), np.uint8), "PNG", compress_level=1)
    tracemalloc.start()
    hidden_text(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000  # of 32 MB
