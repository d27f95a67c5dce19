import io
import json
import zipfile
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest

from splicecore import Box, PhotoError
from splicecore.cases import saving
from splicecore.cases.additions import Additions, Dismissal, OwnMark
from splicecore.cases.saving import File, SavedCase, is_saved_case, open_case, save_case
from tests.files import zipped


def full_case():
    added = Additions(
        "фото.png",
        claim="A shark <b>in</b> the street",
        source="https://posts.invalid/1",
        notes="Rang the agency.\n写真",
        conclusion="The shark is older.",
        outcome="edited",
        dismissals=(
            Dismissal("pasted", Box(1, 2, 3, 4), "A sticker"),
            Dismissal("label", None, "?"),
        ),
        marks=(OwnMark(Box(5, 5, 10, 10), "No shadow"),),
        is_done=True,
        panels=(Box(0, 0, 20, 16),),
        box=Box(2, 2, 8, 8),
    )
    added.sign("The desk")
    added.signature = replace(added.signature, time=datetime(2027, 1, 2, 9, tzinfo=UTC))
    files = File("фото.png", b"first"), File("earlier.jpg", b"second"), File("ref.jpg", b"third")
    return SavedCase(files[0], added, "signs_of_editing", files[1], False, files[1:], "trace")


SAVED = save_case(full_case())


def rewritten(change_record=lambda record: None, change_members=lambda members: None):
    with zipfile.ZipFile(io.BytesIO(SAVED)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    record = json.loads(members["case.json"])
    change_record(record)
    members["case.json"] = json.dumps(record).encode()
    change_members(members)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def test_a_case_comes_back_whole_and_still_signed():
    assert open_case(SAVED) == full_case()
    assert open_case(SAVED).additions.signed.name == "The desk"


def test_a_case_of_format_1_opens_whole():
    stored = open_case(Path(__file__).with_name("version_1.splicecase").read_bytes())
    assert stored == full_case() and stored.additions.signed


def test_it_is_known_by_its_first_bytes():
    assert is_saved_case(SAVED[:50]) and not is_saved_case(zipped({"a.jpg": b"1"}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAVED[:-30], "cut short"),
        (rewritten(lambda record: record.update(format_version=3, picture=1)), "newer"),
        (rewritten(lambda record: record["additions"].update(outcome="real")), "outcome"),
        (rewritten(lambda record: record["additions"].update(notes="a" * 10_001)), "more text"),
        (rewritten(lambda record: record.update(references=record["references"] * 101)), "more"),
        (rewritten(lambda record: record["picture"].update(sha256="../a")), "missing"),
        (rewritten(change_members=lambda all: all.update({list(all)[1]: b"x"})), "was changed"),
        (rewritten(change_members=lambda all: all.update({"case.json": b"["})), "cannot be read"),
    ],
    ids=range(8),
)
def test_a_damaged_case_is_refused_with_its_cause(data, cause):
    with pytest.raises(PhotoError, match=cause):
        open_case(data)


def test_no_damage_gives_another_case_or_another_error():
    rng = np.random.default_rng(0)
    for place in range(len(SAVED)):
        damaged = bytearray(SAVED)
        damaged[place] ^= int(rng.integers(1, 256))
        try:
            opened = open_case(bytes(damaged))
        except PhotoError:
            continue
        assert opened == full_case()


@pytest.mark.parametrize(
    "fields",
    [
        {"box": Box(-1, 0, 5, 5)},
        {"marks": (OwnMark(Box(0, 0, 10**400, 5), ""),)},
        {"dismissals": (Dismissal("pasted", Box(90, 90, 5, 5), ""),)},
        {"panels": ()},
        {"panels": (Box(0, 0, 20, 20), Box(5, 5, 20, 20))},
    ],
)
def test_boxes_must_lie_on_the_picture(fields):
    saving.require_on_picture(full_case().additions, 40, 30)
    with pytest.raises(PhotoError, match="does not lie on its picture"):
        saving.require_on_picture(Additions(**fields), 40, 30)


def test_a_case_that_could_not_be_opened_again_is_not_saved(monkeypatch):
    assert not saving.is_too_large(full_case())
    monkeypatch.setattr(saving, "MAX_BYTES", 100)
    assert saving.is_too_large(full_case())


@pytest.mark.parametrize(
    "change",
    [{"claim": "?"}, {"conclusion": "?"}, {"outcome": "ai"}, {"marks": ()}, {"dismissals": ()}],
)
def test_a_signature_holds_only_for_what_was_signed(change):
    added = full_case().additions
    assert replace(added, notes="More.", is_done=False).signed
    assert replace(added, **change).signed is None
