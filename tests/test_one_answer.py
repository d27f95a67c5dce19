"""The screen, the report, the story, both tables, the command and the API give one answer."""

import csv
import io
import json
import re

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

import splicecore
from splicecore.base.paths import ROOT
from splicecore.batch.sheet import csv_table, lines_of
from splicecore.batch.triage import Triage
from splicecore.cli import main
from splicecore.rendering import wording
from splicecore.rendering.story import stories
from tests.clicking import press, ran
from tests.files import saved, xmp
from tests.signing import SOURCE_TYPES
from tests.synthetic import camera_photo, spliced_photo
from ui.views.triage.table import answer_label
from ui.widgets.menu import HOME

LABELS = None, None, "trainedAlgorithmicMedia", None, "compositeCapture", None, "screenCapture"
ANSWERS = {"signs_of_ai", "signs_of_editing", "nothing_found", "cannot_tell", "cannot_assess"}


def random_file(seed):
    """Edited or not, cut to any size, saved in any way, and at times labelled."""
    rng = np.random.default_rng(seed)
    rgb = spliced_photo(seed) if seed % 3 == 2 else camera_photo(seed)
    rgb = rgb[: (480, 240, 480, 100)[seed % 4]]
    label = LABELS[seed % len(LABELS)]
    tags = {"xmp": xmp(f'Iptc4xmpExt:DigitalSourceType="{SOURCE_TYPES}{label}"')} if label else {}
    if seed % 5 == 0 and not label:
        return saved(rgb, "PNG")
    return saved(rgb, str(rng.choice(["JPEG", "WEBP"])), quality=int(rng.integers(40, 100)), **tags)


FILES = {f"{seed}.pic": random_file(seed) for seed in range(8)}


@pytest.fixture(scope="module")
def cases():
    return {name: splicecore.examine(data) for name, data in FILES.items()}


def table_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_files_bring_up_every_answer(cases):
    assert {case.answer for case in cases.values()} == ANSWERS


def test_the_page_and_the_story(cases):
    app = AppTest.from_file(str(ROOT / HOME), default_timeout=180).run()
    for name, case in cases.items():
        ran(app.file_uploader[0].set_value((name, FILES[name], "application/octet-stream")))
        press(app, "Details")
        label, page = str(wording.label(case.answer)), " ".join(m.value for m in app.markdown)
        assert app.header[0].value == label
        assert all(str(line) in page for line in (*wording.findings(case), *wording.worth(case)))
        story = stories(case)[0]
        assert story.answer == case.answer
        assert label.lower() in str(story.headline).lower()


def test_the_command_s_json_table_and_reports(cases, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    main(["analyze", *FILES, "--jobs", "1", "--json", "--csv", "t.csv", "--reports", "r"])
    printed = map(json.loads, capsys.readouterr().out.splitlines())
    written = table_rows((tmp_path / "t.csv").read_bytes())
    for case, row, cells in zip(cases.values(), printed, written, strict=True):
        kinds = [each.kind for each in case.evidence]
        assert (row["answer"], row["evidence"]) == (case.answer, kinds)
        assert (cells["answer"], cells["evidence"]) == (case.answer, " ".join(kinds))
        assert row["verdict"] == cells["verdict"] == case.finding.verdict
        report = (tmp_path / row["report"]).read_text("utf-8")
        assert re.findall('class="headline">(.*?)<', report) == [str(wording.label(case.answer))]


def test_triage_s_list_and_its_table(cases):
    files = Triage()
    files.add(FILES.items())
    for entry in files.waiting():
        files.check(entry)
    lines = lines_of(files, "name", {})
    written = table_rows(csv_table(lines, files))
    for case, line, cells in zip(cases.values(), lines, written, strict=True):
        assert answer_label(line.answer) == str(wording.label(case.answer))
        assert cells["answer"] == case.answer
