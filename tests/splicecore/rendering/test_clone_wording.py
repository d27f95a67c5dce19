import re
from dataclasses import replace

import pytest

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.checking.finding import Finding
from splicecore.rendering import wording


def place(number):
    return Box(40 * number, 0, 32, 32)


def finding_of(*sources):
    """A region for each of `sources`: the number of its twin, or None if it is pasted."""
    regions = [
        Region(number, place(number), 0.02, 1, ("clones",), "cloned", place(source))
        if source
        else Region(number, place(number), 0.02, 1, ("seams",))
        for number, source in enumerate(sources, start=1)
    ]
    return Finding("inconsistent", 1, None, "low", regions=tuple(regions))


def test_twins_are_grouped_through_their_sources():
    groups = finding_of(4, 5, None, 1, 2, 4).twins
    assert [[region.number for region in group] for group in groups] == [[1, 4, 6], [2, 5]]
    assert finding_of(None).twins == ()


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        ((2, 1), "One part of this photo appears twice, and may have been copied within it."),
        ((2, 1, 1), "One part of this photo appears 3 times"),
        ((2, 1, 4, 3), "2 parts of this photo appear more than once"),
        ((2, 1, None), "within it. One more region may have been pasted in."),
    ],
)
def test_the_headline_counts_what_repeats(sources, words):
    assert words in wording.headline(finding_of(*sources))


def test_the_reason_keeps_cloned_and_pasted_regions_apart():
    assert wording.reason(finding_of(2, 1, None)) == (
        "2 regions, 4% of the photo, repeat each other. 1 region, 2% of the photo, by cut edges."
    )


@pytest.mark.parametrize(("marked", "named"), [((), []), ((2,), [2]), ((1, 2), [])])
def test_a_twin_is_called_the_copy_only_if_other_cues_mark_it_alone(marked, named):
    plain = finding_of(2, 1)
    regions = [
        replace(r, cues=("clones", "seams")) if r.number in marked else r for r in plain.regions
    ]
    finding = replace(plain, regions=tuple(regions))
    sentences = {r.number: wording.region_sentence(finding, r) for r in regions}
    assert [number for number, text in sentences.items() if "the copy" in text] == named
    assert sentences[1].startswith("Shows the same as region 2.")


def test_no_sentence_on_clones_calls_a_photo_real_or_fake():
    for sentence in (wording.headline, wording.reason, wording.rates_sentence, wording.next_step):
        assert not re.search(r"\b(authentic|real|fake|genuine)\b", sentence(finding_of(2, 1)), re.I)
