import hashlib

import numpy as np
import pytest
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

from splicecore.imaging.loading import load_photo
from splicecore.provenance.facts import read_facts
from tests.files import exif, exif_with_location, exif_with_thumbnail, noise, png_chunk, saved, xmp

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")
RGB = noise((48, 64, 3))


def facts_of(data):
    return read_facts(data, load_photo(data))


def test_coding():
    data = saved(RGB, "JPEG", quality=83)
    details = facts_of(data).details
    assert details["SHA-256"] == hashlib.sha256(data).hexdigest()
    assert details["Size"] == f"64×48 pixels, {len(data):,} bytes"
    assert details["JPEG quality"].startswith("About 83 ")
    assert details["Camera"] == details["Taken"] == details["Software"] == "Not recorded"


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF"])
def test_camera_dates_software_and_location(format):
    tags = exif_with_location(
        Make="Canon", Model="Canon EOS R", Software="GIMP", DateTime="2024:03:02 01:00:00"
    )
    tags[IFD.Exif] = {
        Base.DateTimeOriginal: "2024:02:29 18:30:05",
        Base.OffsetTimeOriginal: "+01:00",
    }
    facts = facts_of(saved(RGB, format, exif=tags.tobytes()))
    assert facts.details["Camera"] == "Canon EOS R"
    assert facts.details["Taken"] == "2024-02-29 18:30:05 +01:00"
    assert facts.details["Last changed"] == "2024-03-02 01:00:00 (time zone not recorded)"
    assert facts.details["Software"] == "GIMP"
    assert facts.location == "48.85823° N, 2.29450° W"
    assert "48.8" in str(facts.rows(with_location=True))
    assert "48.8" not in str(facts.rows(with_location=False))


def test_xmp_gives_software_place_and_declared_ai():
    packet = xmp(
        'xmp:CreatorTool="Darkroom 2" photoshop:City="Lviv" Iptc4xmpExt:DigitalSourceType='
        '"http://cv.iptc.org/newscodes/digitalsourcetype/compositeWithTrainedAlgorithmicMedia"'
    )
    facts = facts_of(saved(RGB, "JPEG", xmp=packet))
    assert (facts.details["Software"], facts.location) == ("Darkroom 2", "Lviv")
    assert facts.details["AI declared in metadata"] == "Yes: edited with generative AI"


def test_text_is_decoded_cleaned_and_bounded():
    tags = exif(Make="фото".encode(), Model=b"\xa9 X\x1b[2J\0\0", Software="x" * 5000)
    details = facts_of(saved(RGB, "JPEG", exif=tags)).details
    assert details["Camera"] == "фото © X\\x1b[2J"
    assert len(details["Software"]) == 201


def test_unset_clock_and_no_fix_are_not_facts():
    tags = exif(DateTime="0000:00:00 00:00:00")
    tags[IFD.GPSInfo] = dict.fromkeys((GPS.GPSLatitude, GPS.GPSLongitude), (IFDRational(0, 0),) * 3)
    facts = facts_of(saved(RGB, "JPEG", exif=tags))
    assert (facts.details["Last changed"], facts.location) == ("Not recorded", "")


def test_thumbnail_is_the_embedded_one_turned_like_the_photo():
    small = saved(noise((12, 16, 3), seed=5), "JPEG")
    facts = facts_of(saved(RGB, "JPEG", exif=exif_with_thumbnail(small, orientation=6)))
    np.testing.assert_array_equal(facts.thumbnail, np.rot90(load_photo(small).rgb, -1))


def test_heic_thumbnail():
    assert facts_of(saved(RGB, "HEIF", thumbnails=[32])).thumbnail.shape == (24, 32, 3)
    assert facts_of(saved(RGB, "HEIF")).thumbnail is None


def test_damaged_parts_are_named():
    facts = facts_of(saved(RGB, "JPEG", exif=exif_with_thumbnail(b"junk"), xmp=b"<not xml"))
    assert (facts.details["Damaged metadata"], facts.thumbnail) == ("XMP, thumbnail", None)


def test_a_damaged_part_does_not_hide_the_others():
    data = saved(RGB, "PNG", exif=exif(Make="Leica"))
    details = facts_of(data[:33] + png_chunk(b"pHYs", b"\1") + data[33:]).details
    assert (details["Camera"], details["Damaged metadata"]) == ("Leica", "header")
