import csv
import io

import pytest

import splicecore
from benchmarks import layouts
from splicecore import load_photo
from splicecore.batch import triage
from splicecore.batch.sheet import csv_table, lines_of
from splicecore.batch.triage import Triage
from splicecore.cases.additions import Additions
from splicecore.messages import Message
from tests.copies import edited, reposted, street
from tests.files import noise, saved, zipped, zipped_with_raw_names
from tests.synthetic import camera_photo, spliced_photo


def checked(*files):
    batch = Triage()
    batch.add(files)
    for entry in batch.waiting():
        batch.check(entry)
    return batch


def ranked(batch):
    return [(line.entry, line.row) for line in lines_of(batch, "suspicion", {})]


def test_ranks_files_and_zip_members_with_bad_ones_last():
    inside = {"empty.jpg": b"", "a/x.png": saved(spliced_photo(), "PNG")}
    batch = checked(
        ("tiny.png", saved(noise((4, 4, 3)), "PNG")),
        ("x.png", saved(camera_photo(1), "PNG")),
        ("in.zip", zipped(inside)),
    )
    assert [(row.file, row.verdict, bool(entry.thumbnail)) for entry, row in ranked(batch)] == [
        ("in.zip/a/x.png", "inconsistent", True),
        ("x.png", "nothing_found", True),
        ("tiny.png", "cannot_assess", True),
        ("in.zip/empty.jpg", None, False),
    ]
    assert "empty" in str(ranked(batch)[-1][1].error)
    assert not batch.waiting()


def test_an_unforeseen_failure_is_one_row(monkeypatch):
    monkeypatch.setattr(splicecore, "examine", lambda *_, **__: 1 / 0)
    [(_, row)] = ranked(checked(("a.png", saved(noise((4, 5, 3)), "PNG"))))
    assert "ZeroDivisionError" in str(row.error)
    assert (row.verdict, row.width) == (None, 5)


def test_limits_hold_across_uploads(monkeypatch):
    monkeypatch.setattr(triage, "MAX_FILES", 2)
    monkeypatch.setattr(triage, "MAX_HELD_BYTES", 1000)
    batch = Triage()
    batch.add([("a", bytes(600))])
    batch.add([("big", bytes(401)), ("two.zip", zipped({"1": b"", "2": b""})), ("b", bytes(400))])
    batch.add([])
    assert [entry.name for entry in batch.waiting()] == ["a", "b"]
    big, two = (row for _, row in ranked(batch))
    assert (big.file, two.file) == ("big", "two.zip")
    assert "MB" in str(big.error)
    assert "at most 2 files" in str(two.error)


def test_refused_files_past_their_own_limit_are_counted(monkeypatch):
    monkeypatch.setattr(triage, "MAX_REFUSED", 2)
    batch = Triage()
    for name in "abcde":
        batch.refuse(name, Message("triage-refused", cause="Too large."))
    assert ([row.file for _, row in ranked(batch)], batch.unlisted) == (["a", "b"], 3)


def test_backslashes_separate_folders():
    batch = checked(("in.zip", zipped({"a\\b\\": b"", "a\\x.jpg": b"1", "a\\Thumbs.db": b"1"})))
    assert [row.file for _, row in ranked(batch)] == ["in.zip/a/x.jpg"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"[Content_Types].xml": b"<a/>", "word/document.xml": b"<a/>"}), "document"),
        (zipped({"mimetype": b"application/epub+zip", "cover.jpg": b"1"}), "document"),
        (zipped({"a.jpg": b"1", "b.jpg": b"2"})[:60], "incomplete"),
    ],
    ids=["docx", "epub", "cut"],
)
def test_a_document_or_a_damaged_zip_is_one_lasting_row(data, cause):
    batch = checked(("file", data))
    batch.add([("later.jpg", b"")])
    [(_, row)] = ranked(batch)
    assert (row.file, batch.held_bytes) == ("file", 0)
    assert cause in str(row.error)


@pytest.mark.parametrize(
    ("name", "code_page"),
    [("Москва.jpg", "cp866"), ("São João.jpg", "cp850"), ("表紙/ソウル.jpg", "cp932")],
)
def test_unstated_names_are_noted_until_their_code_page_is_chosen(name, code_page):
    batch = checked(("in.zip", zipped_with_raw_names([name.encode(code_page), b"plain.jpg"])))
    garbled, plain = (row for _, row in ranked(batch))
    assert garbled.file != f"in.zip/{name}"
    assert ("garbled" in str(garbled.notes[0]), plain.notes) == (True, ())
    [unstated] = batch.unstated_names
    unstated.choose(code_page)
    rows = [(row.file, row.notes) for _, row in ranked(batch)]
    assert rows == [(f"in.zip/{name}", ()), ("in.zip/plain.jpg", ())]


def test_stated_names_need_no_choice():
    assert not checked(("in.zip", zipped({"Москва.jpg": b"", "a.jpg": b""}))).unstated_names


def test_the_best_copy_is_the_camera_file_and_no_larger_or_lossless_one():
    coarse = load_photo(saved(street(), "JPEG", quality=35)).rgb
    batch = checked(
        ("screenshot.png", layouts.screenshot(street(), 0).data),
        ("coarse.png", saved(coarse, "PNG")),
        ("camera.jpg", saved(street(), "JPEG", quality=92)),
    )
    [[best, _, _]] = batch.groups()
    assert best.name == "camera.jpg"


def test_copies_stand_together_with_the_best_first_and_say_where_they_differ():
    batch = checked(
        ("small.jpg", reposted(street())),
        ("stranger.jpg", reposted(street(1))),
        ("edited.jpg", saved(edited(), "JPEG", quality=70)),
        ("best.jpg", saved(street(), "JPEG", quality=95)),
    )
    [(best, *others)] = [group for group in batch.groups() if len(group) > 1]
    assert [entry.name for entry in (best, *others)] == ["best.jpg", "edited.jpg", "small.jpg"]
    rows = [(row.file, row.copy_of) for _, row in ranked(batch) if row.file != "stranger.jpg"]
    assert rows == [("best.jpg", "small.jpg"), ("edited.jpg", "small.jpg"), ("small.jpg", None)]
    for pair in batch.uncompared():
        batch.compare(*pair)
    assert not batch.uncompared()
    assert [
        (str(words), differs) for words, differs in (batch.compared(e, best) for e in others)
    ] == [
        ("Differs from the best copy at the top right.", True),
        ("No difference from the best copy was found.", False),
    ]


def test_the_table_holds_the_lines_in_their_order_and_marks_what_is_unfinished():
    best = saved(street(), "JPEG", quality=95)
    batch = checked(("b.jpg", reposted(edited())), ("c.jpg", best), ("a.png", b""))
    batch.add([("later.jpg", best)])
    batch.unlisted = 2
    notes = {splicecore.load_photo(best).sha256: Additions(notes="=Ask the sender.")}
    lines = lines_of(batch, "name", notes)
    rows = list(csv.DictReader(io.StringIO(csv_table(lines, batch).decode("utf-8-sig"))))
    assert [row["file"] for row in rows] == ["a.png", "b.jpg", "c.jpg", "later.jpg", ""]
    assert [row["best_copy"] for row in rows[:3]] == ["", "c.jpg", "c.jpg"]
    assert rows[1]["copies"] == "Picture 1. Not yet compared."
    assert rows[2]["your_notes"] == "'=Ask the sender."
    assert (rows[3]["answer"], rows[3]["error"][:15]) == ("", "Not checked yet")
    assert rows[4]["error"].endswith("have no row: 2")


def test_a_row_follows_the_crop_that_the_user_corrected():
    batch = checked(("a.png", saved(spliced_photo(), "PNG")))
    [(entry, row)] = ranked(batch)
    batch.follow_crops({row.sha256: Additions(notes="Nothing to check again.")})
    assert row.answer == "signs_of_editing" and not batch.waiting()
    batch.follow_crops({row.sha256: Additions(panels=(splicecore.Box(0, 0, 100, 100),))})
    batch.check(entry)
    assert [(row.answer, row.copy_of) for _, row in ranked(batch)] == [("cannot_assess", None)]
