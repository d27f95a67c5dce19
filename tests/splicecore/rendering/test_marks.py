from dataclasses import replace

import pytest

from splicecore.rendering import wording
from splicecore.rendering.marks import marks_of
from tests.cases import case_with, text
from tests.marked import marked

SHAPE = 240, 400
A, B, C, D, E, F = (
    (8 + 64 * index, 8 + 32 * index, 48, 48 - 8 * (index // 2)) for index in range(6)
)


def test_twins_are_grouped_through_their_sources():
    groups = marked(SHAPE, [C], [[A, D, F], [B, E]]).twins
    assert [[region.number for region in group] for group in groups] == [[1, 4, 6], [2, 5]]
    assert marked(SHAPE, [A]).twins == ()


@pytest.mark.parametrize(
    ("pasted", "twins", "words"),
    [
        ([], [[A, B]], "One part appears twice, and may have been copied."),
        ([], [[A, B, C]], "One part appears 3 times"),
        ([], [[A, B], [C, D]], "2 parts appear more than once"),
        ([C], [[A, B]], "copied. One region may"),
        ([A, B], [], "2 regions may"),
    ],
)
def test_the_findings_count_what_repeats_and_what_is_pasted(pasted, twins, words):
    assert words in text(*wording.findings(case_with(marked(SHAPE, pasted, twins))))


def test_pasted_and_cloned_regions_share_one_picture_and_its_numbers():
    (marks,) = marks_of(case_with(marked(SHAPE, [A], [[B, C]])))
    assert [region.number for region in marks.regions] == [1, 2, 3]
    assert [region.number for region in marks.single] == [1]
    assert str(marks.why(marks.regions[0])) == "Rests on: JPEG history."


@pytest.mark.parametrize(("also_pasted", "named"), [((), []), ((2,), [2]), ((1, 2), [])])
def test_a_twin_is_called_the_copy_only_if_other_cues_mark_it_alone(also_pasted, named):
    plain = marked(SHAPE, twins=[[A, B]])
    regions = tuple(
        replace(r, cues=("clones", "jpeg_history")) if r.number in also_pasted else r
        for r in plain.regions
    )
    (marks,) = marks_of(case_with(replace(plain, regions=regions)))
    sentences = {region.number: str(marks.why(region)) for region in regions}
    assert [number for number, words in sentences.items() if "the copy" in words] == named
    assert sentences[1].startswith("Shows the same as region 2.")
