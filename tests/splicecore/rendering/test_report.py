import base64
import io
from html.parser import HTMLParser

import numpy as np
import pytest
from PIL import Image

import splicecore
from splicecore.base.geometry import Box
from splicecore.copies.comparison import compare_copies
from splicecore.rendering import paper_wording, wording
from splicecore.rendering.rendering import excerpt
from tests import copies
from tests.cases import case_with, report_of, text
from tests.files import HOSTILE_NAMES, exif_with_location, exif_with_thumbnail, noise, saved, xmp
from tests.marked import marked
from tests.signing import created, edited, signed
from tests.synthetic import spliced_photo

MARKUP = '<script>alert(1)</script><img src="x"> {{ 7*7 }}'
TINY = noise((8, 8, 3))


class Page(HTMLParser):
    def __init__(self, data, name="a.jpg", finding=None, comparison=None, **options):
        super().__init__()
        self.text, self.tags, self.addresses = "", set(), []
        self.photo = splicecore.load_photo(data)
        self.finding = finding or splicecore.check(self.photo)
        self.case = case_with(self.finding, None, comparison, self.photo)
        self.feed(report_of(self.case, self.photo, name, **options))

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    @property
    def first_page(self):
        return self.text.partition("\nDetails\n")[0]

    def pictures(self):
        assert all(address.startswith("data:image/jpeg;base64,") for address in self.addresses)
        return [base64.b64decode(address.partition(",")[2]) for address in self.addresses]


def test_holds_everything_an_editor_needs():
    data, box = saved(spliced_photo(), "PNG"), Box(360, 120, 192, 176)
    box_map = splicecore.localize(splicecore.load_photo(data), "box", box=box)
    page = Page(data, box=(box, box_map), notes="Sent by a reader.", appendix=True)
    region = page.finding.regions[0].box
    for expected in (
        "Signs of editing",
        text(*wording.findings(page.case)),
        text(*wording.worth(page.case)),
        "can see a false caption",
        f"{region.left}, {region.top}",
        "Left 360, top 120, 192 × 176 pixels",
        "No second opinion: this photo is unlike",  # The classifier learned from real photos.
        "boils the whole photo's texture down to one number",
        page.photo.sha256,
        "Sent by a reader.",
        paper_wording.headline(box_map),
        paper_wording.details(box_map),
        f"pillow {Image.__version__}",
    ):
        assert expected in page.text
    assert len(page.pictures()) == len(["photo", "check", "gu", "gg", "box", *page.finding.cues])


def test_by_default_it_analyses_nothing_and_leads_with_what_an_editor_asks(monkeypatch):
    for method in "check", "localize", "classify":
        monkeypatch.setattr(splicecore, method, None)
    finding = marked((96, 128), [(8, 8, 32, 32)])
    typed = {"claim": "A shark in the street", "source": "https://a.invalid/1", "notes": "Asked."}
    page = Page(saved(noise((96, 128, 3)), "PNG"), finding=finding, **typed)
    answer = *wording.findings(page.case), *wording.worth(page.case), wording.next_step(page.case)
    for expected in *typed.values(), *answer:
        assert str(expected) in page.first_page
    assert len(page.pictures()) == 1
    assert "Appendix" not in page.text and "a" not in page.tags


def test_text_that_is_cut_on_the_first_page_is_whole_after_it():
    notes = "".join(f"Call number {count}.\n" for count in range(200)).strip()
    page = Page(saved(TINY, "PNG"), notes=notes, claim="Short.", source="a.invalid/\u202egpj.exe")
    assert "in full under Details" in page.first_page and "199" not in page.first_page
    assert notes in page.text
    assert page.text.count("Short.") == 1
    assert "a.invalid/\\u202egpj.exe" in page.first_page


def test_an_excerpt_counts_wide_letters_twice():
    assert [excerpt(text, 4) for text in ("a\n bc", "abcde", "写真の")] == [
        "a bc",
        "abcd…",
        "写真…",
    ]


def test_twins_are_told_in_words_of_their_own():
    finding = marked((96, 128), twins=[[(8, 8, 32, 32), (80, 56, 32, 32)]])
    page = Page(saved(noise((96, 128, 3)), "PNG"), finding=finding)
    assert "appears twice" in page.first_page and "joined by a line" in page.first_page
    assert "Shows the same as region 2." in page.text
    assert "pasted" not in page.first_page


def test_a_file_that_cannot_be_assessed_gets_the_reason_and_no_map():
    page = Page(saved(TINY, "PNG"))
    assert page.finding.reason in page.text
    assert len(page.pictures()) == 1


def test_a_large_file_that_cannot_be_assessed_gets_no_other_method_s_answer_either():
    box = Box(8, 8, 64, 64), marked((480, 640), [(8, 8, 64, 64)]).map
    page = Page(saved(spliced_photo(), "JPEG", quality=5), box=box, appendix=True)
    assert page.finding.verdict == "cannot_assess"
    assert len(page.pictures()) == 1
    for absent in "classifier", "robability", "Region", "box that was tested", " in 10":
        assert absent not in page.text


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_names_metadata_and_notes_stay_text(name):
    typed = dict.fromkeys(("claim", "source", "notes"), MARKUP)
    page = Page(
        saved(TINY, "JPEG", exif=exif_with_location(Make=MARKUP)), name, **typed, location=True
    )
    assert name.rpartition("/")[2] in page.text
    assert page.text.count(MARKUP) == 4
    assert "script" not in page.tags
    assert len(page.pictures()) == 1


def test_location_only_on_request():
    data = saved(TINY, "JPEG", exif=exif_with_location(), xmp=xmp('photoshop:City="Lviv"'))
    without, asked = Page(data).text, Page(data, location=True).text
    assert "48.858" not in without
    assert "Lviv" not in without
    assert "48.85823° N, 2.29450° W; Lviv" in asked


def test_embedded_pictures_carry_no_metadata():
    thumbnail = saved(TINY, "JPEG", exif=exif_with_location(), comment="Lviv")
    tags = exif_with_thumbnail(thumbnail)
    pictures = Page(saved(TINY, "JPEG", exif=tags, comment="Lviv"), thumbnails=True).pictures()
    assert len(pictures) == 2
    for picture in pictures:
        assert [marker for marker, _ in Image.open(io.BytesIO(picture)).applist] == ["APP0"]


@pytest.mark.parametrize(
    ("data", "count"),
    [
        (saved(TINY, "JPEG", exif=exif_with_thumbnail(saved(TINY, "JPEG"))), 1),
        (edited(parent=signed(created("digitalCapture"))), 2),
    ],
    ids=["exif", "credentials"],
)
def test_thumbnails_only_on_request(data, count):
    without = Page(data, location=True)
    assert len(without.pictures()) == 1
    assert "can show what was cropped out" in without.text
    assert len(Page(data, thumbnails=True).pictures()) == 1 + count


def test_who_was_cropped_out_shows_in_no_picture_unless_asked_for():
    def shows_them(page):
        pictures = (np.asarray(Image.open(io.BytesIO(file)), int) for file in page.pictures())
        return any((np.abs(rgb - (0, 0, 255)).sum(axis=2) < 60).mean() > 0.01 for rgb in pictures)

    uncropped = copies.street().copy()
    uncropped[:, :28] = 0, 0, 255
    cropped = splicecore.load_photo(copies.reposted(copies.edited()))
    data = saved(cropped.rgb, "JPEG", exif=exif_with_thumbnail(saved(uncropped, "JPEG")))
    thumbnail = splicecore.Photo.from_pixels(uncropped)
    comparison = compare_copies("a", cropped, "b", thumbnail, is_thumbnail=True)
    assert comparison.difference.verdict == "changed"
    options = {"finding": marked(cropped.rgb.shape[:2]), "comparison": comparison}
    assert not shows_them(Page(data, location=True, **options))
    assert shows_them(Page(data, thumbnails=True, **options))


def test_a_label_is_the_answer_even_if_the_pixels_give_nothing():
    page = Page(signed(created("trainedAlgorithmicMedia", softwareAgent=MARKUP)), location=True)
    declaration = page.text.index("This file says that it was made by AI.")
    assert page.text.index("Signs of AI") < declaration
    assert "The label is digitally signed" in page.first_page
    assert f"Tool: {MARKUP}" in page.text
    assert "script" not in page.tags
    assert "No AI label" not in page.text


def test_it_says_that_there_is_no_label():
    assert "No AI label was found" in Page(saved(TINY, "PNG")).first_page


@pytest.mark.parametrize(
    "path", ["Source - A. Name/a.jpg", "C:\\A. Name\\a.jpg", "A. Name.zip/a.jpg"]
)
def test_the_file_is_named_without_its_folder(path):
    page = Page(saved(TINY, "PNG"), path)
    assert "a.jpg" in page.first_page and "Name" not in page.text


def test_the_other_copy_can_be_left_out_but_not_what_it_showed():
    data, other = copies.reposted(copies.edited()), splicecore.Photo.from_pixels(copies.street())
    comparison = compare_copies("a", splicecore.load_photo(data), "secret.png", other)
    page = Page(data, finding=marked((300, 400)), comparison=comparison, other_copy=False)
    assert "Signs of editing" in page.first_page and "copies differ" in page.first_page
    assert "secret" not in page.text and len(page.pictures()) == 1


def test_the_history_shows_what_was_placed_and_a_parent_s_broken_credentials():
    parent = bytearray(signed(created("digitalCapture")))
    parent[-20] ^= 1
    words = Page(edited(parent=bytes(parent), placed=saved(TINY, "JPEG")), location=True).text
    for expected in (
        "Placed in it: placed.jpg",
        "Valid: the file is unchanged",
        "It was made from a file whose own credentials are broken.",
        "2. parent.jpg",
        "Broken. The file was changed after it was signed.",
        "Created (camera capture)",
        "Placed in number 1",
        "official lists (CC BY 4.0), of 20",
    ):
        assert expected in words


def test_a_place_that_only_the_credentials_hold_is_left_out_too():
    position = {"exif:GPSLatitude": "39,21.102N", "exif:GPSLongitude": "74,26.4W"}
    data = signed(created("digitalCapture"), assertions={"stds.exif": position})
    assert "39.35" not in Page(data).text
    assert "39.35170° N, 74.44000° W" in Page(data, location=True).text
