import hashlib

import pytest

from benchmarks import halves
from training.library import evaluation
from training.library.listing import UnsuitablePhotosError, read_list

ENTRIES = {entry.name: entry for entry in read_list(evaluation.LIST)}


def fill(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_the_first_byte_of_the_hash_decides_the_half():
    assert evaluation.half_of(hashlib.sha256(b"a").hexdigest()) == "open"  # 0xca
    assert evaluation.half_of(hashlib.sha256(b"").hexdigest()) == "sealed"  # 0xe3


def test_an_erasure_and_its_mask_go_with_their_original():
    erasures = [name for name in ENTRIES if name.startswith("erased/spliced/")]
    assert len(erasures) == 40
    by_stem = {}
    for name, entry in ENTRIES.items():
        if name.startswith("erased/"):
            by_stem.setdefault(name.rpartition("/")[2].partition(".")[0], set()).add(entry.scene)
    assert [len(scenes) for scenes in by_stem.values()] == [1] * 40


def test_the_halves_share_no_file_and_leave_out_only_copies(tmp_path):
    news = {name: entry for name, entry in ENTRIES.items() if name.startswith("news/")}
    fill(tmp_path, news)
    opened, sealed = (
        set(halves.files(tmp_path, "news", "authentic", half)) for half in ("open", "sealed")
    )
    assert min(len(opened), len(sealed)) > 250 and not opened & sealed
    assert opened | sealed == {tmp_path / name for name, entry in news.items() if not entry.unfit}


def test_no_sealed_picture_has_a_copy_in_the_open_half():
    copies = [entry for entry in ENTRIES.values() if entry.unfit]
    assert copies
    for copy in copies:
        kept = ENTRIES[copy.unfit.removeprefix("copy of ")]
        assert (evaluation.half_of(copy.scene), evaluation.half_of(kept.scene)) != (
            "open",
            "sealed",
        )


def test_a_set_that_guided_a_release_is_open_as_a_whole_and_counts_a_picture_once(tmp_path):
    fill(tmp_path, [f"viral/spliced/five_headed_snake_{n}.jpg" for n in range(1, 7)])
    assert len(halves.files(tmp_path, "viral", "spliced", "open")) == 3
    assert halves.files(tmp_path, "viral", "spliced", "sealed") == []


def test_missing_files_are_named_with_the_command_that_fetches_them(tmp_path):
    with pytest.raises(UnsuitablePhotosError, match=r"training\.library\.gather"):
        halves.files(tmp_path, "news", "authentic", "open")
