import splicecore
from splicecore.batch import triage
from splicecore.batch.triage import Triage
from tests.files import noise, saved, zipped
from tests.synthetic import camera_photo, spliced_photo


def checked(*files):
    batch = Triage()
    batch.add(files)
    for entry in batch.waiting():
        entry.check()
    return batch


def test_ranks_files_and_zip_members_with_bad_ones_last():
    inside = {"empty.jpg": b"", "a/x.png": saved(spliced_photo(), "PNG")}
    batch = checked(
        ("tiny.png", saved(noise((4, 4, 3)), "PNG")),
        ("x.png", saved(camera_photo(), "PNG")),
        ("in.zip", zipped(inside)),
    )
    assert [(row.file, row.verdict, bool(entry.thumbnail)) for entry, row in batch.ranked()] == [
        ("in.zip/a/x.png", "inconsistent", True),
        ("x.png", "nothing_found", True),
        ("tiny.png", "cannot_assess", True),
        ("in.zip/empty.jpg", None, False),
    ]
    assert "empty" in batch.ranked()[-1][1].error
    assert not batch.waiting()


def test_an_unforeseen_failure_is_one_row(monkeypatch):
    monkeypatch.setattr(splicecore, "check", lambda photo: 1 / 0)
    [(_, row)] = checked(("a.png", saved(noise((4, 5, 3)), "PNG"))).ranked()
    assert "ZeroDivisionError" in row.error
    assert (row.verdict, row.width) == (None, 5)


def test_limits_hold_across_uploads(monkeypatch):
    monkeypatch.setattr(triage, "MAX_FILES", 2)
    monkeypatch.setattr(triage, "MAX_HELD_BYTES", 1000)
    batch = Triage()
    batch.add([("a", bytes(600))])
    batch.add([("big", bytes(401)), ("two.zip", zipped({"1": b"", "2": b""})), ("b", bytes(400))])
    assert [entry.name for entry in batch.entries] == ["a", "b"]
    assert list(batch.refused.values()) == [["big"], ["two.zip"]]
