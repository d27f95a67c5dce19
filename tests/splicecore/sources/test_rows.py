"""Videos and documents on the command line, in a Triage list and in a saved case."""

import csv
import hashlib
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from splicecore.batch import triage
from splicecore.batch.sheet import csv_table, lines_of
from splicecore.batch.triage import Triage
from splicecore.cases.additions import Additions
from splicecore.cases.saving import File, SavedCase, open_case, save_case
from splicecore.cli import main
from tests.copies import edited, street
from tests.documents import jpeg, logo, pdf, word
from tests.files import saved, zipped
from tests.synthetic import camera_photo, spliced_photo
from tests.videos import three_shots, video

A, B, C = map(jpeg, range(3))
CLIP = video(three_shots())
ROOT = Path(__file__).parents[3]


@pytest.fixture
def analyze(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        for name, data in files.items():
            Path(name).write_bytes(data)
        code = main(["analyze", "--jobs", "1", *arguments])
        return code, *capsys.readouterr()

    return run


def rows_in(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_video_a_pdf_and_a_word_file_give_a_row_for_each_picture(analyze):
    spliced, clean = saved(spliced_photo(), "PNG"), saved(camera_photo(5), "PNG")
    files = {
        "a.mp4": CLIP,
        "b.pdf": pdf([A, logo("JPEG")], [B], [C]),
        "c.docx": word(clean, spliced),
    }
    code, out, _ = analyze(files, ".", "--json", "--reports", "reports")
    frames, photos, (first, second) = (
        [row for row in rows_in(out) if row["file"] == name] for name in files
    )
    assert code == 0
    assert [(row["part"][:4], row["band"]) for row in frames] == [
        (f"0:0{s}", "video") for s in range(3)
    ]
    assert [(row["part"], row["sha256"]) for row in photos] == [
        (f"page {page}", hashlib.sha256(data).hexdigest()) for page, data in enumerate((A, B, C), 1)
    ]
    assert "Logos, icons and drawings passed over: 1." in photos[0]["notes"]
    assert (first["part"], second["part"]) == ("picture 1", "picture 2")
    assert not first["regions"] and second["answer"] == "signs_of_editing"
    reports = [Path(row["report"]).read_text("utf-8") for row in rows_in(out)]
    assert len(set(reports)) == 8 and "b.pdf, page 2" in reports[4]
    assert hashlib.sha256(CLIP).hexdigest() in reports[0]


def test_the_text_names_the_part_and_a_copy_names_its_place(analyze):
    photo = saved(street(), "JPEG")
    _, out, _ = analyze({"a.pdf": pdf([], [photo]), "b.jpg": photo}, ".")
    assert out.startswith("a.pdf, page 2: ") and "a.pdf#page 2" in out


def test_a_document_without_photos_is_an_error_only_if_it_was_named(analyze):
    files = {"letter.pdf": pdf([]), "unnamed": pdf([A]), "~$lock.docx": b"1", "code.ts": b"Go"}
    code, out, err = analyze(files, ".", "--json")
    assert (code, [row["file"] for row in rows_in(out)]) == (0, ["unnamed"])
    assert "since they hold no photo: 1" in err
    code, out, _ = analyze({"cut.mp4": CLIP[:9000]}, "letter.pdf", "cut.mp4", "--json")
    letter, cut = rows_in(out)
    assert code == 1 and "No photo" in letter["error"] and "truncated" in cut["error"]


def test_a_photo_loads_neither_reader():
    script = (
        "import sys, splicecore, splicecore.batch.triage, splicecore.cli.analyze;"
        "splicecore.open_source('examples/tower.jpg').parts[0].photo();"
        "sys.exit(bool({'av', 'pypdf'} & sys.modules.keys()))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def finished(files):
    while waiting := files.waiting():
        for entry in waiting:
            files.check(entry)
    for pair in files.uncompared():
        files.compare(*pair)
    return files


def listing(*named):
    files = Triage()
    files.add(named)
    return finished(files)


def table(files):
    text = csv_table(lines_of(files, "folder", {}), files).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_list_has_a_line_for_each_picture_also_from_within_a_zip():
    archive = zipped({"b.docx": word(A), "c.pdf": pdf([B], [C]), "d.mp4": CLIP[:9000]})
    files = listing(("a.mp4", CLIP), ("in.zip", archive))
    rows = table(files)
    assert [row["part"][:4] for row in rows[:3]] == [f"0:0{s}" for s in range(3)]
    assert [(row["file"], row["part"], bool(row["error"])) for row in rows[3:]] == [
        ("in.zip/b.docx", "picture 1", False),
        ("in.zip/c.pdf", "page 1", False),
        ("in.zip/c.pdf", "page 2", False),
        ("in.zip/d.mp4", "", True),
    ]
    assert 0 < files.held_bytes - sum(map(len, (CLIP, archive, A, B, C))) < 100_000


def test_the_pictures_of_a_file_follow_the_choice_of_its_zips_code_page():
    name = "отчёт.pdf".encode("cp866")
    files = listing(
        ("in.zip", zipped({"X" * len(name): pdf([A], [B])}).replace(b"X" * len(name), name))
    )
    files.unstated_names[0].choose("cp866")
    assert [row["file"] for row in table(files)] == ["in.zip/отчёт.pdf"] * 2


def test_a_file_whose_pictures_do_not_fit_is_one_row_and_is_let_go(monkeypatch):
    monkeypatch.setattr(triage, "MAX_FILES", 2)
    files = listing(("a.mp4", CLIP))
    [row] = table(files)
    assert "at most 2 files" in row["error"] and files.held_bytes == 0


def test_a_photo_in_a_document_is_compared_with_its_copies_but_a_frame_is_not():
    photo, changed = saved(street(), "PNG"), edited()
    for name, data, differs in (
        ("a.docx", word(saved(changed, "JPEG")), True),
        ("a.mp4", video([changed]), False),
    ):
        lines = lines_of(listing(("a.png", photo), (name, data)), "name", {})
        assert [line.differs for line in lines if line.best] == [differs]


def test_a_saved_case_keeps_the_time_of_its_frame():
    case = SavedCase(File("a.mp4", CLIP, 1.2), Additions(), "cannot_tell", File("a.mp4", CLIP, 0.0))
    assert open_case(save_case(case)) == case
