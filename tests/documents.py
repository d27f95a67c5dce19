"""PDFs and office documents made in memory."""

import io
import zlib

import cv2
import numpy as np
import pypdf
from pypdf.generic import DictionaryObject, NameObject, StreamObject, read_object

from splicecore.imaging.loading import open_image
from tests.files import saved, zipped
from tests.synthetic import camera_photo

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def jpeg(seed, shape=(200, 280)):
    return saved(camera_photo(seed, shape), "JPEG", quality=92)


def logo(format="PNG"):
    """As large as a photo."""
    rgb = np.full((300, 600, 3), 255, np.uint8)
    cv2.circle(rgb, (130, 150), 100, (200, 30, 40), -1, cv2.LINE_AA)
    cv2.putText(rgb, "NEWS", (260, 185), cv2.FONT_HERSHEY_DUPLEX, 3, (20, 40, 90), 8, cv2.LINE_AA)
    return saved(rgb, format)


def stream(data, fields=""):
    parsed = read_object(io.BytesIO(f"<<{fields}>>".encode()), None)
    return StreamObject.initialize_from_dictionary({**parsed, "__streamdata__": data})


def picture(data, width, height, fields):
    size = f"/Width {width} /Height {height}"
    return stream(data, f"/Subtype /Image {size} /BitsPerComponent 8 {fields}")


def embedded(file, fields="/ColorSpace /DeviceRGB /Filter /DCTDecode"):
    return picture(file, *open_image(file).size, fields)


def samples(rgb):
    fields = "/ColorSpace /DeviceRGB /Filter /FlateDecode"
    return picture(zlib.compress(rgb.tobytes()), rgb.shape[1], rgb.shape[0], fields)


def pdf_writer(*pages):
    """Each page is a list of JPEGs and streams. As in many PDFs, each names those of all pages."""
    writer, listed = pypdf.PdfWriter(), DictionaryObject()
    names = {}
    for each in (each for page in pages for each in page):
        if id(each) not in names:
            names[id(each)] = NameObject(f"/Im{len(names)}")
            own = embedded(each) if isinstance(each, bytes) else each
            listed[names[id(each)]] = writer._add_object(own)
    resources = writer._add_object(DictionaryObject({NameObject("/XObject"): listed}))
    for pictures in pages:
        page = writer.add_blank_page(600, 800)
        commands = "".join(f"q 300 0 0 200 50 50 cm {names[id(e)]} Do Q\n" for e in pictures)
        page[NameObject("/Contents")] = writer._add_object(stream(commands.encode()))
        page[NameObject("/Resources")] = resources
    return writer


def written(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def pdf(*pages):
    return written(pdf_writer(*pages))


def relations(*targets):
    """Each is a kind and a target. They are listed backwards, since their order means nothing."""
    lines = [
        f'<Relationship Id="rId{number}" Type="{_RELATIONS}/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if ":" in target else "/>")
        for number, (kind, target) in enumerate(targets)
    ]
    return f"<Relationships>{''.join(reversed(lines))}</Relationships>"


def _showing(part, pictures, media):
    """A part with its pictures, each of which is a file or an address."""
    folder, _, name = part.rpartition("/")
    targets = [
        each if isinstance(each, str) else media.setdefault(each, f"/media/{len(media)}.bin")
        for each in pictures
    ]
    uses = "".join(f'<a:blip r:embed="rId{number}"/>' for number in range(len(targets)))
    listing = relations(*(("image", target) for target in targets))
    return {part: f"<body>{uses}</body>", f"{folder}/_rels/{name}.rels": listing}


def _package(main, parts, media):
    start = {"[Content_Types].xml": "<Types/>", "_rels/.rels": relations(("officeDocument", main))}
    return start | parts | {name[1:]: data for data, name in media.items()}


def word_parts(*pictures):
    media = {}
    return _package("word/document.xml", _showing("word/document.xml", pictures, media), media)


def word(*pictures):
    return zipped(word_parts(*pictures))


def powerpoint(*slides, background=()):
    """The slides' files are numbered backwards, as they are after the slides have been moved."""
    media, names = {}, [f"slides/slide{len(slides) - at}.xml" for at in range(len(slides))]
    listed = [("slide", name) for name in names] + [("slideMaster", "masters/one.xml")]
    parts = {
        "ppt/presentation.xml": "".join(f'<p:sldId r:id="rId{n}"/>' for n in range(len(slides))),
        "ppt/_rels/presentation.xml.rels": relations(*listed),
    }
    for name, pictures in zip([*names, "masters/one.xml"], [*slides, background], strict=True):
        parts |= _showing(f"ppt/{name}", pictures, media)
    return zipped(_package("ppt/presentation.xml", parts, media))
