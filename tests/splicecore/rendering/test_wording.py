import re
from dataclasses import replace

import pytest

from splicecore.base.geometry import Box
from splicecore.base.scoremap import Region
from splicecore.checking.finding import Finding
from splicecore.messages import Message
from splicecore.rendering import wording
from splicecore.runtime import bands, rates

BAND = next(iter(bands.BANDS))
REGIONS = (
    Region(1, Box(0, 0, 8, 8), 0.1, 2, ("jpeg_history", "camera_trace")),
    Region(2, Box(16, 0, 8, 8), 0.02, 1, ("camera_trace",)),
)
FINDINGS = [
    Finding("inconsistent", 2, None, BAND, regions=REGIONS),
    Finding("nothing_found", -1, None, BAND),
    Finding("cannot_assess", None, None, BAND, Message("check-blank")),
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
def test_the_quoted_rates_are_the_findings_and_never_above_the_measured_ones(band):
    finding = Finding("nothing_found", -1, None, band)
    measured = finding.rates.measured
    assert measured.found.total >= 20
    assert finding.rates.found <= measured.found.share
    assert finding.rates.false_alarms == measured.false_alarms.share
    tenths = round(10 * finding.rates.found)
    assert f"{tenths or 'fewer than 1'} in 10 edited" in wording.rates_sentence(finding)
    assert f"{measured.found.hits} of {measured.found.total}" in wording.rates_details(finding)


@pytest.mark.parametrize(("hits", "start"), [(10, "The pixels cannot tell"), (70, "Nothing found")])
def test_where_the_check_rarely_works_the_headline_says_so(monkeypatch, hits, start):
    quoted = replace(FINDINGS[1].rates, found=hits / 100)
    monkeypatch.setattr(rates, "quoted", lambda *_: quoted)
    assert wording.headline(FINDINGS[1]).startswith(start)
    assert wording.headline(FINDINGS[0]).startswith("2 regions")


def test_a_little_is_not_rounded_to_none():
    assert [wording.percent(share) for share in (0, 0.005, 0.126)] == ["0%", "under 1%", "13%"]
