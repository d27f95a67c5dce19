import base64
import hashlib
import struct

import numpy as np
import pytest
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

from splicecore.imaging.loading import load_photo
from splicecore.provenance.facts import read_facts
from splicecore.rendering import facts_wording
from splicecore.rendering.rendering import render
from tests.files import exif, exif_with_location, exif_with_thumbnail, noise, png_chunk, saved, xmp
from tests.signing import created, edited, signed

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")
RGB = noise((48, 64, 3))


def facts_of(data):
    return read_facts(load_photo(data))


def rows(facts, with_location=True):
    return dict(facts_wording.rows(facts, with_location))


def test_coding():
    data = saved(RGB, "JPEG", quality=83)
    details = rows(facts_of(data))
    assert details["SHA-256"] == hashlib.sha256(data).hexdigest()
    assert details["Size"] == f"64×48 pixels, {len(data):,} bytes"
    assert details["JPEG quality"].startswith("About 83 ")
    assert details["Camera"] == details["Taken"] == details["Software"] == "None found"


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
    assert rows(facts)["Camera"] == "Canon EOS R"
    assert rows(facts)["Taken"] == "2024-02-29 18:30:05 +01:00"
    assert rows(facts)["Last changed"] == "2024-03-02 01:00:00 (no time zone found)"
    assert rows(facts)["Software"] == "GIMP"
    assert facts.location == "48.85823° N, 2.29450° W"
    assert "48.8" in str(rows(facts, with_location=True))
    assert "48.8" not in str(rows(facts, with_location=False))


def test_xmp_gives_software_place_and_declared_ai():
    packet = xmp(
        'xmp:CreatorTool="Darkroom 2" photoshop:City="Lviv" Iptc4xmpExt:DigitalSourceType='
        '"http://cv.iptc.org/newscodes/digitalsourcetype/compositeWithTrainedAlgorithmicMedia"'
    )
    facts = facts_of(saved(RGB, "JPEG", xmp=packet))
    assert (rows(facts)["Software"], facts.location) == ("Darkroom 2", "Lviv")
    assert facts.origin.declared == "ai_edited"


def test_text_is_decoded_cleaned_and_bounded():
    tags = exif(Make="фото".encode(), Model=b"\xa9 X\x1b[2J\0\0", Software="x" * 5000)
    details = rows(facts_of(saved(RGB, "JPEG", exif=tags)))
    assert details["Camera"] == "фото © X\\x1b[2J"
    assert len(details["Software"]) == 201


def test_unset_clock_and_no_fix_are_not_facts():
    tags = exif(DateTime="0000:00:00 00:00:00")
    tags[IFD.GPSInfo] = dict.fromkeys((GPS.GPSLatitude, GPS.GPSLongitude), (IFDRational(0, 0),) * 3)
    facts = facts_of(saved(RGB, "JPEG", exif=tags))
    assert (rows(facts)["Last changed"], facts.location) == ("None found", "")


def test_thumbnail_is_the_embedded_one_turned_like_the_photo():
    small = saved(noise((12, 16, 3), seed=5), "JPEG")
    facts = facts_of(saved(RGB, "JPEG", exif=exif_with_thumbnail(small, orientation=6)))
    np.testing.assert_array_equal(facts.thumbnail, np.rot90(load_photo(small).rgb, -1))


def test_heic_thumbnail():
    assert facts_of(saved(RGB, "HEIF", thumbnails=[32])).thumbnail.shape == (24, 32, 3)
    assert facts_of(saved(RGB, "HEIF")).thumbnail is None


def test_damaged_parts_are_named():
    facts = facts_of(saved(RGB, "JPEG", exif=exif_with_thumbnail(b"junk"), xmp=b"<not xml"))
    assert (rows(facts)["Damaged metadata"], facts.thumbnail) == ("XMP, thumbnail", None)
    assert rows(facts)["Caption"] == "Not found, but some metadata is damaged"


def test_a_damaged_part_does_not_hide_the_others():
    data = saved(RGB, "PNG", exif=exif(Make="Leica"))
    details = rows(facts_of(data[:33] + png_chunk(b"zTXt", b"Title\0\0junk") + data[33:]))
    assert (details["Camera"], details["Damaged metadata"]) == ("Leica", "text")


def iptc(fields):
    return b"".join(b"\x1c\2" + bytes([n]) + len(text).to_bytes(2) + text for n, text in fields)


def with_iptc(format, records, **options):
    resource = b"8BIM\4\4\0\0" + len(records).to_bytes(4) + records
    if format == "TIFF":
        return saved(RGB, format, tiffinfo={33723: records})
    if format == "JPEG":
        body = b"Photoshop 3.0\0" + resource
        return saved(RGB, format, extra=b"\xff\xed" + (len(body) + 2).to_bytes(2) + body, **options)
    profile = f"Raw profile type iptc\0\nIPTC profile\n{len(resource)}\n{resource.hex()}\n"
    data = saved(RGB, format)
    return data[:33] + png_chunk(b"tEXt", profile.encode()) + data[33:]


def described(elements):
    packet = xmp('xmlns:dc="dc" xmlns:ext="ext" xmlns:mm="mm"')
    return packet.replace(b"/></rdf:RDF>", f">{elements}</rdf:Description></rdf:RDF>".encode())


@pytest.mark.parametrize("format", ["JPEG", "TIFF", "PNG"])
def test_iptc_gives_caption_creator_credit_place_and_date(format):
    fields = [(120, "Повінь".encode()), (80, b"Ren\xe9"), (80, b"Ann"), (110, b"Agency")]
    fields += [(90, b"Paris"), (101, b"France"), (55, b"20160603"), (60, b"101500+0200")]
    facts = facts_of(with_iptc(format, iptc(fields)))
    shown = [rows(facts)[label] for label in ("Caption", "Creator", "Credit", "Taken")]
    assert shown == ["Повінь", "René; Ann", "Agency", "2016-06-03 10:15:00 +02:00"]
    assert facts.location == "Paris; France"


def test_xmp_gives_the_same_and_keeps_an_ingredient_s_fields_apart():
    caption = "A long caption. " * 40
    packet = described(
        f'<dc:description><rdf:Alt><rdf:li xml:lang="en">{caption}</rdf:li></rdf:Alt>'
        "</dc:description><dc:creator><rdf:Seq><rdf:li>Ann</rdf:li></rdf:Seq></dc:creator>"
        "<photoshop:Credit>Agency</photoshop:Credit>"
        '<ext:LocationCreated><rdf:Bag><rdf:li ext:City="Lviv"/></rdf:Bag></ext:LocationCreated>'
        '<mm:Pantry><rdf:Bag><rdf:li dc:creator="Bob" ext:City="Rome"/></rdf:Bag></mm:Pantry>'
    )
    facts = facts_of(with_iptc("JPEG", iptc([(120, caption[:99].encode())]), xmp=packet))
    shown = [rows(facts)[label] for label in ("Caption", "Creator", "Credit")]
    assert (shown, facts.location) == ([caption.strip(), "Ann", "Agency"], "Lviv")


def test_exif_gives_caption_creator_and_copyright():
    tags = exif(ImageDescription="Flood", Artist="Ann", Copyright="Agency")
    tags[Base.XPTitle] = "Повінь\0".encode("utf-16-le")
    details = rows(facts_of(saved(RGB, "JPEG", exif=tags)))
    shown = [details[label] for label in ("Caption", "Creator", "Copyright", "Title")]
    assert shown == ["Flood", "Ann", "Agency", "Повінь"]


@pytest.mark.parametrize(
    ("latitude", "longitude", "place"),
    [
        ("48,51.0N", "2,21.0E", "48.85000° N, 2.35000° E"),
        ("33,30,36S", "70,0,0W", "33.51000° S, 70.00000° W"),
        ("-33.5", "0", "33.50000° S, 0.00000° E"),
        ("0,0.0N", "0,0.0E", ""),
        ("north", "2,21.0E", ""),
    ],
)
def test_xmp_gives_position_and_camera(latitude, longitude, place):
    fields = f'e:GPSLatitude="{latitude}" e:GPSLongitude="{longitude}" e:Make="Canon" e:Model="R5"'
    facts = facts_of(saved(RGB, "JPEG", xmp=xmp(f'xmlns:e="e" {fields}')))
    assert (facts.location, rows(facts)["Camera"]) == (place, "Canon R5")


def test_gps_of_zero_is_no_location():
    tags = exif()
    tags[IFD.GPSInfo] = dict.fromkeys((GPS.GPSLatitude, GPS.GPSLongitude), (0.0, 0.0, 0.0))
    assert facts_of(saved(RGB, "JPEG", exif=tags)).location == ""


def test_a_date_only_in_create_date_is_shown_as_what_it_is():
    tags = exif()
    tags[IFD.Exif] = {Base.DateTimeDigitized: "2020:01:02 03:04:05"}
    for options in {"exif": tags}, {"xmp": xmp('xmp:CreateDate="2020-01-02T03:04:05.25Z"')}:
        taken = rows(facts_of(saved(RGB, "JPEG", **options)))["Taken"]
        assert taken.startswith("2020-01-02 03:04:05 ")
        assert taken.endswith("the date that the file was made")


def test_dates_that_disagree_are_both_shown():
    tags = exif()
    tags[IFD.Exif] = {Base.DateTimeOriginal: "2016:06:03 10:15:00"}
    packet = xmp('photoshop:DateCreated="2016-06-03"')
    data = with_iptc("JPEG", iptc([(55, b"20240101")]), exif=tags, xmp=packet)
    assert rows(facts_of(data))["Taken"] == ("2016-06-03 10:15:00 (no time zone found); 2024-01-01")


def test_a_time_zone_is_taken_from_any_field_that_has_the_same_time():
    tags = exif(DateTime="2008:11:16 22:19:13")
    tags[IFD.Exif] = {Base.DateTimeOriginal: "2008:11:16 09:00:00"}
    packet = xmp('xmp:ModifyDate="2008-11-16T22:19:13+08:00"')
    shown = rows(facts_of(saved(RGB, "JPEG", exif=tags, xmp=packet)))
    assert shown["Last changed"] == "2008-11-16 22:19:13 +08:00"
    assert shown["Taken"] == "2008-11-16 09:00:00 (no time zone found)"


def test_a_png_s_own_time_of_change():
    data, time = saved(RGB, "PNG"), png_chunk(b"tIME", struct.pack(">H5B", 2021, 3, 4, 5, 6, 7))
    shown = rows(facts_of(data[:33] + time + data[33:]))
    assert shown["Last changed"] == "2021-03-04 05:06:07 +00:00"


@pytest.mark.parametrize("longitude", ["GpsLongitude", "GpsLongtitude"])
def test_a_drone_s_position(longitude):
    packet = xmp(f'xmlns:dji="dji" dji:GpsLatitude="+50.4501" dji:{longitude}="-30.5234"')
    assert facts_of(saved(RGB, "JPEG", xmp=packet)).location == "50.45010° N, 30.52340° W"


def test_thumbnails_of_photoshop_and_in_xmp():
    small = saved(noise((12, 16, 3), seed=5), "JPEG")
    resource = b"8BIM\4\x0c\0\0" + (28 + len(small)).to_bytes(4) + bytes(28) + small
    body = b"Photoshop 3.0\0" + resource
    in_xmp = f'<xmp:Thumbnails mm:image="{base64.b64encode(small).decode()}"/>'
    for data in (
        saved(RGB, "JPEG", extra=b"\xff\xed" + (len(body) + 2).to_bytes(2) + body),
        saved(RGB, "TIFF", tiffinfo={34377: resource}),
        saved(RGB, "JPEG", xmp=described(in_xmp)),
    ):
        np.testing.assert_array_equal(facts_of(data).thumbnail, load_photo(small).rgb)


@pytest.mark.parametrize("text", ['{"prompt": "a"}', 'workflow:{"nodes": []}', "[1]"])
def test_json_is_no_camera(text):
    assert facts_of(saved(RGB, "JPEG", exif=exif(Make=text, Model=text))).camera == ""


def test_a_file_with_no_ai_label_is_told_where_synthid_can_be_checked():
    def shown(data):
        return render("facts.html", facts=facts_of(data), with_location=True, with_thumbnails=False)

    assert "cannot read SynthID" in shown(saved(RGB, "JPEG"))
    assert "SynthID" not in shown(signed(created("trainedAlgorithmicMedia")))


def test_xmp_with_a_million_tags_is_not_parsed():
    packet = described("<dc:a/>" * 1_000_000)
    assert rows(facts_of(saved(RGB, "WEBP", xmp=packet)))["Damaged metadata"] == "XMP"


def test_xmp_with_entities_is_not_expanded():
    packet = b'<!DOCTYPE x [<!ENTITY a "Agency">]>' + xmp('photoshop:Credit="&a;"')
    assert rows(facts_of(saved(RGB, "JPEG", xmp=packet)))["Damaged metadata"] == "XMP"


def test_a_cropped_heic_still_shows_the_thumbnail_of_the_whole():
    data = saved(noise((90, 120, 3))[:, :119], "HEIF", thumbnails=[64])
    width = data.index(b"clap") + 4  # the crop that hides the padding of an odd width
    facts = facts_of(data[:width] + struct.pack(">II", 59, 1) + data[width + 8 :])
    assert rows(facts)["Size"].startswith("59×90")
    assert facts.thumbnail.shape[1] == 64


def test_the_credentials_give_the_thumbnails_of_the_file_and_its_parent():
    wide, tall = (saved(noise(shape), "JPEG") for shape in ((16, 32, 3), (32, 16, 3)))
    facts = facts_of(edited(parent=signed(created("digitalCapture"), file=wide), file=tall))
    shapes = [step.thumbnail.shape for step in facts.history]
    assert [height / width for height, width, _ in shapes] == [2, 0.5]
