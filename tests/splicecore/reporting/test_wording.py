import re

import pytest

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.detector.finding import Finding
from splicecore.reporting import wording
from splicecore.runtime import bands, rates

BAND = next(iter(bands.BANDS))
REGIONS = (
    Region(1, Box(0, 0, 8, 8), 0.1, 2, ("jpeg_history", "camera_trace")),
    Region(2, Box(16, 0, 8, 8), 0.02, 1, ("camera_trace",)),
)
FINDINGS = [
    Finding("inconsistent", 2, None, BAND, regions=REGIONS),
    Finding("nothing_found", -1, None, BAND),
    Finding("cannot_assess", None, None, BAND, reason="Too small."),
]


def test_regions_are_counted_and_their_cues_named():
    assert wording.headline(FINDINGS[0]).startswith("2 regions are inconsistent")
    reason = wording.reason(FINDINGS[0])
    assert reason == "2 regions, 12% of the photo, by JPEG history and camera trace."


@pytest.mark.parametrize(
    ("cues", "names"),
    [
        (("camera_trace",), "camera trace"),
        (("camera_trace", "jpeg_history", "seams"), "camera trace, JPEG history and cut edges"),
    ],
)
def test_cues_read_as_a_list(cues, names):
    assert wording.cue_names(Region(1, Box(0, 0, 8, 8), 0.1, 2, cues)) == names


@pytest.mark.parametrize("finding", FINDINGS)
def test_no_sentence_calls_a_photo_real_or_fake(finding):
    for sentence in (wording.headline, wording.reason, wording.rates_sentence, wording.next_step):
        assert not re.search(r"\b(authentic|real|fake|genuine)\b", sentence(finding), re.I)


@pytest.mark.parametrize("band", bands.BANDS)
def test_rates_are_the_measured_ones_for_the_band_unless_the_photos_were_too_few(band):
    measured = rates.verdict_rates(band)
    sentence = wording.rates_sentence(Finding("nothing_found", -1, None, band))
    assert bands.BANDS[band] in sentence
    for count, things in (measured.false_alarms, "untouched"), (measured.found, "splices"):
        enough = count.total >= rates.FEWEST_PHOTOS
        assert (f"{count.hits} of {count.total} {things}" in sentence) == enough
        assert (f"too few {things}" in sentence) != enough


def test_a_little_is_not_rounded_to_none():
    assert [wording.percent(share) for share in (0, 0.001, 0.126)] == ["0%", "under 1%", "13%"]
