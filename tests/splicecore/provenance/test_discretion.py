"""Nothing that could name a place or a source leaves with a report or a row, unless asked for."""

import json
import re

import pytest
from PIL.ExifTags import IFD, Base

import splicecore
from splicecore.batch.one_file import analyze
from splicecore.batch.rows import json_line
from splicecore.batch.tasks import Task
from splicecore.imaging.loading import load_photo
from splicecore.messages import PSEUDO, speaking
from splicecore.provenance.discretion import is_product_name
from splicecore.provenance.facts import read_facts
from splicecore.rendering.rendering import render
from splicecore.rendering.story import stories
from splicecore.sources.source import Part
from tests.files import exif, saved, xmp
from tests.signing import RGB, ROOT, action, created, edited, identity, signed

CONTACTS = [
    "Olena +380 44 555 0123",
    "Olena 06.12.34.56.78",
    "Olena (202) 555-0123",
    "Olena 202.555.0123",
    "olena@example.org",
    "Olena, 12 Harbour Street",
    "Olena, Hafenstraße 12",
    "Olena 50.4501, 30.5234",
    "https://example.org/olena",
    "C:\\Users\\Olena\\a.exe",
]
XMP_FIELDS = [
    "description", "creator", "Credit", "Headline", "title", "subject", "Source", "rights",
    "Instructions", "UserComment", "City", "Location", "AIPromptInformation", "DateCreated",
    "CreateDate", "ModifyDate", "AIPromptWriterName",
]  # fmt: skip
PRODUCT_FIELDS = ["Make", "Model", "Software", "CreatorTool", "AISystemUsed"]


def passed_on(data):
    """The report, the row and the story's sentences, as they are by default."""
    result = analyze("a.jpg", Part(data), Task(products=frozenset({"report"})))
    assert result.row.error is None
    told = [each for story in stories(splicecore.examine(data)) for each in story.sentences]
    return " ".join([result.products["report"].decode(), json_line(result.row), *map(str, told)])


def file_facts(data, with_location):
    facts = read_facts(load_photo(data))
    return render("facts.html", facts=facts, with_location=with_location, with_thumbnails=False)


def labelled(fields, text):
    written = " ".join(f'xmp:{field}="{text}"' for field in fields)
    return saved(RGB, "JPEG", xmp=xmp(f'xmp:DigitalSourceType="compositeSynthetic" {written}'))


def with_exif(text):
    tags = exif(ImageDescription=text, Artist=text, Copyright=text, DateTime=text)
    tags[IFD.Exif] = {Base.UserComment: f"{text}\nSteps: 9, Seed: 1, Model: {text}".encode()}
    return saved(RGB, "JPEG", exif=tags)


def with_credentials(text):
    steps = created("trainedAlgorithmicMedia"), action("edited", description=text)
    more = {"com.example": {"prompt": text}, "stds.iptc": {"dc:creator": [text]}}
    return signed(
        *steps,
        by=identity(f"CN={text},O={text}", ROOT),
        ingredients=[(text, "componentOf", signed(steps[0], by=identity(f"CN={text},O=A", ROOT)))],
        assertions=more,
    )


FREE_TEXT = {
    **{field: labelled([field], "Olena") for field in XMP_FIELDS},
    "exif": with_exif("Olena"),
    "credentials": with_credentials("Olena"),
    "comment": saved(RGB, "JPEG", comment=json.dumps({"prompt": "Olena", "steps": 9, "seed": 1})),
}


@pytest.mark.parametrize("data", FREE_TEXT.values(), ids=FREE_TEXT)
def test_free_text_is_left_out_and_that_is_said(data):
    text = passed_on(data)
    assert "Olena" not in text
    assert "names, contacts, captions" in text
    assert "names, contacts, captions" not in file_facts(data, with_location=True)


@pytest.mark.parametrize("name", ["description", "creator", "DateCreated", "exif", "credentials"])
def test_free_text_is_shown_on_request(name):
    assert "Olena" in file_facts(FREE_TEXT[name], with_location=True)


@pytest.mark.parametrize("contact", CONTACTS)
def test_a_contact_is_left_out_of_any_field(contact):
    tool = signed(created("trainedAlgorithmicMedia", softwareAgent=contact), action(contact))
    for data in labelled(XMP_FIELDS + PRODUCT_FIELDS, contact), tool:
        assert "olena" not in passed_on(data).lower()
        assert "olena" in file_facts(data, with_location=True).lower()


@pytest.mark.parametrize(
    "name",
    [
        "Canon EOS 5D Mark IV",
        "NIKON CORPORATION NIKON D850",
        "OLYMPUS IMAGING CORP. E-M5",
        "Adobe Photoshop Lightroom Classic 13.0.1 (Macintosh)",
        "HDR+ 1.0.345618096zd",
        "G991BXXU5CVDD",
        "DALL·E 3",
        "Google C2PA Core Generator Library 898742569:898742569",
        "make_test_images/0.16.1 c2pa-rs/0.16.1",
    ],
)
def test_products_are_named(name):
    assert is_product_name(name)
    assert name in passed_on(labelled(["AISystemUsed"], name))


def test_no_english_lies_outside_the_catalogues():
    part = signed(created("trainedAlgorithmicMedia"))
    data = edited(action("cropped"), parent=signed(created("digitalCapture")), placed=part)
    with speaking(PSEUDO):
        text = re.sub(r"<[^>]*>|\b[0-9a-f]{64}\b", " ", file_facts(data, with_location=False))
    assert set(re.findall("[A-Za-z]{2,}", text)) == {"JPEG", "Test", "tool"}
