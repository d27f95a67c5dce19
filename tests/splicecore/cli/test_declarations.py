import csv
import json
from pathlib import Path

import pytest

from splicecore.cli import main
from tests.files import exif_with_thumbnail, saved, xmp
from tests.signing import RGB, SOURCE_TYPES, created, signed

LABEL = xmp(f'Iptc4xmpExt:DigitalSourceType="{SOURCE_TYPES}compositeCapture"')
FILES = {
    "cut.jpg": saved(RGB, "JPEG", xmp=LABEL)[:-100],
    "made.jpg": signed(created("trainedAlgorithmicMedia", softwareAgent="Model\x1b[2J")),
    "plain.jpg": saved(RGB, "JPEG", exif=exif_with_thumbnail(saved(RGB, "JPEG"))),
    "screen.jpg": signed(created("screenCapture")),
    "text.jpg": b"No photo",
}


@pytest.fixture
def analyze(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in FILES.items():
        Path(name).write_bytes(data)

    def run(*arguments):
        main(["analyze", "--jobs", "1", *arguments])
        return capsys.readouterr().out.splitlines()

    return run


def test_the_fields_follow_the_earlier_ones_even_if_the_pixels_give_nothing(analyze):
    rows = list(map(json.loads, analyze(*FILES, "--json", "--csv", "out.csv")))
    assert [(row["verdict"], row["declared"], row["credentials"]) for row in rows] == [
        (None, "composite", "absent"),
        ("cannot_assess", "generated", "valid"),
        ("cannot_assess", None, "absent"),
        ("cannot_assess", None, "valid"),
        (None, None, None),
    ]
    assert rows[2]["notes"] == []
    header, *cells = csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert header == list(rows[0])
    assert header[16:19] == ["format_version", "declared", "credentials"]
    assert header[19:] == ["copy_of", "answer", "evidence", "part", "best_copy"]
    assert cells[1][20:22] == ["signs_of_ai", "label"]
    assert cells[1][17:19] == ["generated", "valid"]


def test_the_text_leads_with_the_declaration(analyze):
    answer, signature, *rest = analyze("made.jpg")
    assert answer == "made.jpg: Signs of AI. This file says that it was made by AI."
    assert signature.startswith("  The statement is signed")
    assert "2J" not in "".join(rest)  # what stands for its tool is no product's name
    error, statement, signature = analyze("cut.jpg")
    assert error.startswith("cut.jpg: error:") and "composite of several pictures" in statement
    assert "it is a screen capture" in analyze("screen.jpg")[1]
    Path("camera.jpg").write_bytes(signed(created("digitalCapture")))
    assert analyze("camera.jpg")[1].startswith("  Content Credentials. Valid")


def test_thumbnails_reach_reports_only_on_request(analyze):
    for options, pictures in ((), 1), (("--thumbnails",), 2):
        [line] = analyze("plain.jpg", "--json", "--reports", "out", *options)
        assert Path(json.loads(line)["report"]).read_text("utf-8").count("<img") == pictures


def test_the_language_changes_sentences_and_reports_but_no_code(analyze, monkeypatch):
    monkeypatch.setenv("SPLICECHECK_LANGUAGE", "en")  # The option sets it, and this undoes that.
    [line] = analyze("made.jpg", "--json", "--language", "es", "--reports", "out")
    row = json.loads(line)
    assert row["answer"] == "signs_of_ai" and row["reason"].startswith("Este archivo")
    assert "Indicios de IA" in Path(row["report"]).read_text("utf-8")
