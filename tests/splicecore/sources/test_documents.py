import base64
import zlib

import numpy as np
import pytest
from PIL import Image, ImageChops
from pypdf.generic import DictionaryObject, NameObject

from splicecore import PhotoError, PhotoTooLargeError, load_photo, open_source
from splicecore.imaging.formats import png
from splicecore.runtime.bands import band_of
from splicecore.sources import documents, limits
from splicecore.sources.kinds import OLD_OFFICE, kind_of
from tests.documents import (
    embedded,
    jpeg,
    logo,
    pdf,
    pdf_writer,
    picture,
    powerpoint,
    samples,
    stream,
    word,
    word_parts,
    written,
)
from tests.files import saved, zipped
from tests.signing import mock_server
from tests.synthetic import camera_photo

A, B, C = map(jpeg, range(3))
ICON = jpeg(9, (48, 48))
RGB = camera_photo(0, (200, 280))
PDF = pdf([A], [], [B, C])
WORD = word(A, B)


def listed(data):
    return [(part.code, part.data) for part in open_source(data).parts]


def only_photo(data):
    [part] = open_source(data).parts
    return part.photo()


def test_a_pdf_gives_its_jpegs_byte_for_byte_with_their_pages():
    assert listed(PDF) == [("page 1", A), ("page 3, picture 1", B), ("page 3, picture 2", C)]
    assert str(open_source(PDF).parts[1].label) == "page 3, picture 1"


def test_a_word_file_gives_its_photos_in_the_order_of_its_text():
    assert listed(word(C, A, B)) == [("picture 1", C), ("picture 2", A), ("picture 3", B)]


def test_slides_are_numbered_as_they_are_shown_and_their_template_is_passed_over():
    data = powerpoint([A], [], [B], background=[C])
    assert listed(data) == [("slide 1", A), ("slide 3", B)]
    assert open_source(data).passed_over == 1


@pytest.mark.parametrize("make", [pdf, powerpoint])
def test_logos_and_icons_are_counted_and_a_repeated_picture_stands_once(make):
    mark, again = logo("JPEG"), bytes(bytearray(A))
    source = open_source(make([mark, ICON, A], [mark, ICON, again]))
    assert [part.data for part in source.parts] == [A]
    assert str(*source.notes) == "Logos, icons and drawings passed over: 2."


def test_a_photo_that_is_mostly_dark_or_on_a_white_page_is_no_logo():
    files = [
        saved(np.pad(RGB[:90, :90], [(200, 200)] * 2 + [(0, 0)], constant_values=ground), "PNG")
        for ground in (0, 255)
    ]
    assert [data for _, data in listed(word(*files, logo()))] == files


def test_a_document_without_photos_says_what_it_has():
    with pytest.raises(PhotoError, match=r"No photo was found .* passed over: 1"):
        open_source(word(logo()))


def predicted(rgb):
    rows = b"".join(bytes(c[8:-4]) for kind, c in png.chunks(saved(rgb, "PNG")) if kind == b"IDAT")
    settings = "/DecodeParms <</Predictor 15 /Colors 3 /Columns 280>>"
    return picture(rows, 280, 200, f"/ColorSpace /DeviceRGB /Filter /FlateDecode {settings}")


def test_bare_samples_keep_every_value():
    bare = picture(RGB.tobytes(), 280, 200, "/ColorSpace /DeviceRGB")
    for each in (samples(RGB), predicted(RGB), bare):
        assert np.array_equal(only_photo(pdf([each])).rgb, RGB)


def test_a_palette_is_applied():
    image = Image.fromarray(RGB).quantize(200)
    space = f"/ColorSpace [/Indexed /DeviceRGB 199 <{bytes(image.getpalette()).hex()}>]"
    photo = only_photo(pdf([picture(image.tobytes(), 280, 200, space)]))
    assert np.array_equal(photo.rgb, image.convert("RGB"))


def test_what_a_mask_hides_stays_hidden():
    writer, alpha = pdf_writer([masked := samples(camera_photo(0, (600, 600)))]), bytes([0, 255])
    mask = picture(alpha * 2, 2, 2, "/ColorSpace /DeviceGray")
    masked[NameObject("/SMask")] = writer._add_object(mask)
    hidden = only_photo(written(writer)).transparent
    assert hidden[:, :100].all() and not hidden[:, -100:].any()


def test_jpeg_2000_comes_as_it_is_and_is_rated_as_compressed():
    file = saved(camera_photo(0, (500, 600)), "JPEG2000", quality_layers=[10])
    photo = only_photo(pdf([embedded(file, "/Filter /JPXDecode")]))
    assert (photo.file, band_of(photo)) == (file, "other")


def test_a_cmyk_jpeg_is_no_negative_whichever_way_it_is_stored():
    inks, fields = (
        Image.fromarray(RGB).convert("CMYK"),
        "/ColorSpace /DeviceCMYK /Filter /DCTDecode",
    )
    usual = embedded(saved(inks, "JPEG", quality=92), f"{fields} /Decode [{'1 0 ' * 4}]")
    plain = embedded(saved(ImageChops.invert(inks), "JPEG", quality=92), fields)
    for each in (usual, plain):
        photo = only_photo(pdf([each]))
        assert np.abs(photo.rgb.astype(int) - RGB).mean() < 3 and photo.jpeg.quality == 92


def test_pictures_in_forms_in_stamps_and_among_the_commands_are_found():
    def form(file):
        own = stream(b"/Own#20one Do /Self Do", "/Subtype /Form")
        names = {NameObject("/Own one"): writer._add_object(embedded(file))}
        names[NameObject("/Self")] = writer._add_object(own)
        own[NameObject("/Resources")] = holding("/XObject", DictionaryObject(names))
        return names["/Self"]

    def holding(key, value):
        return DictionaryObject({NameObject(key): value})

    writer = pdf_writer([], [], [])
    first, second, third = writer.pages
    first[NameObject("/Resources")] = holding("/XObject", holding("/Fm", form(A)))
    first["/Contents"].set_data(b"/Fm Do")
    writer.add_annotation(second, holding("/AP", holding("/N", form(B))))
    inline = b"q BI /W 280 /H 200 /BPC 8 /CS /RGB /F [/A85 /DCT] ID %s~>\nEI Q"
    third["/Contents"].set_data(inline % base64.a85encode(C))
    writer.add_attachment("more.jpg", A)
    assert listed(written(writer)) == [("page 1", A), ("page 2", B), ("page 3", C)]
    assert "not opened: 1" in str(*open_source(written(writer)).notes)


def locked(password):
    writer = pdf_writer([A])
    writer.encrypt(password, "owner", algorithm="AES-128")
    return written(writer)


def test_a_pdf_that_opens_without_a_password_is_read():
    assert listed(locked("")) == [("page 1", A)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: locked("secret"), "encrypted"),
        (lambda: OLD_OFFICE + bytes(508) + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: OLD_OFFICE + bytes(508), "older kind"),
        (lambda: PDF[: len(PDF) // 2], "truncated"),
        (lambda: b"%PDF-1.7\n%%EOF", "damaged"),
        (lambda: WORD[: len(WORD) // 2], "truncated"),
        (lambda: zipped(word_parts(A) | {"_rels/.rels": "<Relationships"}), "damaged"),
        (
            lambda: zipped(word_parts(A) | {"_rels/.rels": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
            "damaged",
        ),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(PhotoError, match=cause):
        open_source(make())


def test_a_damaged_picture_has_its_cause_and_the_others_open():
    packed = bytearray(zlib.compress(RGB.tobytes()))
    packed[5000:5200] = bytes(200)
    broken = picture(bytes(packed), 280, 200, "/ColorSpace /DeviceRGB /Filter /FlateDecode")
    lacking = {name: data for name, data in word_parts(B, A).items() if data != B}
    for data in (pdf([broken], [A]), word(B[: len(B) // 2], A), zipped(lacking)):
        bad, good = open_source(data).parts
        assert good.data == A
        with pytest.raises(PhotoError, match="damaged"):
            bad.photo()


@pytest.mark.parametrize("data", [pdf([A]), zipped(word_parts(A), 0)], ids=["pdf", "word"])
def test_overwritten_bytes_give_the_photo_or_a_cause(data):
    rng, outcomes = np.random.default_rng(0), set()
    for _ in range(150):
        changed = np.frombuffer(data, np.uint8).copy()
        changed[rng.integers(-700, 500, 2)] = rng.integers(0, 256, 2)
        try:
            outcomes.update(part.photo().width for part in open_source(changed.tobytes()).parts)
        except PhotoError as refusal:
            outcomes.add(str(refusal))
    assert 280 in outcomes and len(outcomes) > 1


@pytest.mark.parametrize("make", [pdf, powerpoint])
@pytest.mark.parametrize(
    ("limit", "value"),
    [
        ("MAX_PAGES", 2),
        ("MAX_PHOTOS", 2),
        ("MAX_ITEMS", 2),
        ("MAX_DOCUMENT_PIXELS", 150_000),
        ("MAX_UNPACKED_BYTES", 50),
    ],
)
def test_past_a_limit_no_picture_is_decoded(monkeypatch, make, limit, value):
    monkeypatch.setattr(limits, limit, value)
    monkeypatch.delattr(documents, "_sample")
    with pytest.raises(PhotoTooLargeError):
        open_source(make([A], [B], [C]))


def test_linked_pictures_are_counted_and_never_fetched(tmp_path):
    (own := tmp_path / "own.jpg").write_bytes(B)
    with mock_server() as (url, asked):
        targets = own.as_uri(), f"{url}/own.jpg"
        files = f"({own.as_posix()})", f"<</FS /URL /F ({url}/own.jpg)>>"
        linked = [picture(b"", 280, 200, f"/FFilter /DCTDecode /F {file}") for file in files]
        for data in (word(A, *targets), powerpoint([A, *targets]), pdf([A, *linked])):
            source = open_source(data)
            assert [part.data for part in source.parts] == [A]
            assert "were not fetched: 2" in str(*source.notes)
        [climbing] = open_source(word("../" * 9 + own.relative_to(own.anchor).as_posix())).parts
    assert climbing.error and not asked


def test_the_content_tells_the_kind():
    reordered = zipped(dict(reversed(word_parts(A).items())))
    within = zipped({"a.docx": reordered, "word/a.jpg": A}, 0)
    files = A, saved(RGB, "AVIF"), b"Saved by mail\n" + PDF, reordered, within
    assert list(map(kind_of, files)) == ["photo", "photo", "pdf", "office", "photo"]
    assert open_source(A).parts[0].photo().sha256 == load_photo(A).sha256
