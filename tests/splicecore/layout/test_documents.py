import numpy as np
import pytest
from PIL import Image

from benchmarks import documents, layouts
from benchmarks.sheet import Sheet
from splicecore import Box, Photo, check, examine, load_photo
from splicecore.layout.documents import is_document
from splicecore.rendering import brief, wording
from splicecore.synthesis.examples import load_stock
from tests.copies import street
from tests.synthetic import camera_photo


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", documents.KINDS)
def test_a_page_of_text_is_not_assessed(kind, seed):
    finding = check(documents.KINDS[kind](camera_photo(seed), seed))
    assert (finding.verdict, finding.is_document, finding.map) == ("cannot_assess", True, None)


@pytest.mark.parametrize("seed", [115, 126])
def test_nor_is_a_chat_whose_bubbles_pass_for_photos(seed):
    assert check(documents.on_screen(street(), seed)).is_document


def test_the_answer_says_why_and_what_to_do_and_quotes_no_rate():
    case = examine(documents.photographed(street(), 1))
    assert case.answer == "cannot_assess"
    assert "Changed words or numbers would not show" in str(wording.findings(case)[0])
    assert "confirm the wording" in str(wording.next_step(case))
    assert "mainly text" in str(brief.finding(case)) and brief.next_step(case) != "better"
    assert not any(rates.found for rates in case.rates.values())


@pytest.mark.parametrize("stock", load_stock(), ids=lambda stock: stock.path.stem)
def test_a_photo_with_a_placard_is_no_document(stock):
    photo = Image.fromarray(load_photo(stock.path).rgb).resize((1000, 750))
    sheet = Sheet(photo, np.random.default_rng(0))
    sheet.fill(Box(300, 200, 400, 240), (235, 232, 225))
    sheet.paragraph(315, 215, 370, 30, 5, (20, 20, 20))
    assert not is_document(np.asarray(sheet.image))


@pytest.mark.parametrize("layout", layouts.SCREENS)
def test_the_photo_in_a_post_is_still_assessed(layout):
    assert check(load_photo(layouts.screenshot(street(), 0, layout).data)).map is not None


def test_a_photo_beside_a_page_is_assessed_alone():
    page = documents.scanned(street(), 0).rgb[:480, :800]
    picture = Photo.from_pixels(np.hstack([page, camera_photo()]))
    finding = check(picture, [(0, 0, 800, 480), (800, 0, 640, 480)])
    assert finding.panel_verdicts[0] == "cannot_assess" != finding.panel_verdicts[1]
    assert not finding.is_document


@pytest.mark.parametrize("shape", [(1, 1), (96, 96), (100, 5000), (700, 900)])
def test_noise_stripes_and_dots_are_no_text(shape):
    rows, cols = np.indices(shape)
    noise = np.random.default_rng(0).integers(256, size=shape)
    for levels in noise, 255 * (cols % 9 > 2), 255 * ((cols % 12 > 5) | (rows % 24 > 9)), 0 * rows:
        assert not is_document(np.dstack([levels] * 3).astype(np.uint8))
