import pytest

import splicecore
from splicecore.base.paths import EXAMPLES
from splicecore.checking import finding
from splicecore.provenance.statements import Statement
from splicecore.runtime.rates import Rates
from tests import copies
from tests.cases import case_with
from tests.files import noise, saved, xmp
from tests.marked import UNASSESSED, marked

SHAPE, A, B, C = (240, 320), (8, 8, 48, 48), (96, 96, 48, 48), (200, 8, 48, 48)
QUIET, PASTED = marked(SHAPE), marked(SHAPE, [A])


@pytest.mark.parametrize(
    ("checked", "kind", "answer", "evidence"),
    [
        (PASTED, None, "signs_of_editing", ["pasted"]),
        (marked(SHAPE, [C], [[A, B]]), None, "signs_of_editing", ["cloned", "pasted"]),
        (PASTED, "ai_edited", "signs_of_ai", ["label", "pasted"]),
        (UNASSESSED, "generated", "signs_of_ai", ["label"]),
        (QUIET, "composite", "signs_of_editing", ["label"]),
        (PASTED, "screen_capture", "signs_of_editing", ["pasted", "origin"]),
        (UNASSESSED, "computer_made", "cannot_assess", ["origin"]),
    ],
)
def test_the_strongest_evidence_gives_the_answer(checked, kind, answer, evidence):
    case = case_with(checked, kind and Statement(kind))
    assert (case.answer, [each.kind for each in case.evidence]) == (answer, evidence)


@pytest.mark.parametrize(("found", "answer"), [(0.2, "cannot_tell"), (0.3, "nothing_found")])
def test_where_the_check_rarely_works_it_cannot_tell(monkeypatch, found, answer):
    monkeypatch.setattr(finding, "quoted", lambda *_: Rates(found, 0.01, None))
    assert case_with(QUIET).answer == answer
    assert case_with(PASTED).answer == "signs_of_editing"


def test_nothing_is_found_where_nothing_is_assessed():
    assert {rates.found for rates in case_with(UNASSESSED).rates.values()} == {0}


def test_a_path_its_bytes_and_its_photo_give_one_case(tmp_path):
    label = xmp('Iptc4xmpExt:DigitalSourceType="trainedAlgorithmicMedia"')
    path = tmp_path / "a.jpg"
    path.write_bytes(saved(noise((16, 16, 3)), "JPEG", xmp=label))
    for source in path, str(path), path.read_bytes(), splicecore.load_photo(path):
        case = splicecore.examine(source)
        assert (case.answer, case.evidence[0].kind) == ("signs_of_ai", "label")


def test_a_second_copy_is_evidence_only_if_it_differs():
    changed = splicecore.examine(EXAMPLES / "pier.jpg", other=EXAMPLES / "pier-earlier.jpg")
    assert changed.answer == "signs_of_editing"
    assert changed.evidence[-1].kind == "changed" and changed.evidence[-1].regions
    street = copies.reposted(copies.street())
    same = splicecore.examine(street, other=splicecore.Photo.from_pixels(copies.street()))
    assert (same.evidence[-1].kind, same.evidence[-1].sign) == ("compared", None)


def test_anything_else_is_refused_with_advice():
    with pytest.raises(TypeError, match="from_pixels"):
        splicecore.examine(noise((16, 16, 3)))
    with pytest.raises(splicecore.PhotoError, match="empty"):
        splicecore.examine(b"")
