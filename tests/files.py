"""Image files and archives made in memory, for the tests of everything that reads them."""

import io
import struct
import zipfile
import zlib

import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

HOSTILE_NAMES = ["=1+1.jpg", "<img src=x>.jpg", "![a](b).jpg", "фото 写真.jpg"]


def noise(shape, seed=0):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


def saved(picture, format, **options):
    image = picture if isinstance(picture, Image.Image) else Image.fromarray(picture)
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def exif(**tags):
    block = Image.Exif()
    for name, value in tags.items():
        block[Base[name]] = value
    return block


def exif_with_location(**tags):
    """Taken at 48.85823° N, 2.29450° W."""
    block = exif(**tags)
    block[IFD.GPSInfo] = {
        GPS.GPSLatitudeRef: "N",
        GPS.GPSLatitude: (48.0, 51.0, 29.628),
        GPS.GPSLongitudeRef: "W",
        GPS.GPSLongitude: (2.0, 17.0, 40.2),
    }
    return block


def exif_with_thumbnail(jpeg, orientation=1):
    """Pillow writes no second directory, so this lays the block out by hand."""
    first = struct.pack("<HHHIII", 1, Base.Orientation, 3, 1, orientation, 26)
    second = struct.pack(
        "<HHHIIHHIII", 2, Base.JpegIFOffset, 4, 1, 56, Base.JpegIFByteCount, 4, 1, len(jpeg), 0
    )
    return b"Exif\0\0II*\0\x08\0\0\0" + first + second + jpeg


def xmp(attributes):
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description '
        'xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:dcterms="http://purl.org/dc/terms/" '
        'xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" '
        f'xmlns:Iptc4xmpExt="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" {attributes}/>'
        "</rdf:RDF></x:xmpmeta>"
    ).encode()


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def zipped_with_raw_names(names, extra=b""):
    """As Windows writes a ZIP: each name is these bytes, and no flag says how to read them."""
    stand_ins = [chr(ord("A") + number).ljust(len(name), "~") for number, name in enumerate(names)]
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for stand_in in stand_ins:
            record = zipfile.ZipInfo(stand_in)
            record.extra = extra
            archive.writestr(record, b"1")
    data = file.getvalue()
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name)
    return data
