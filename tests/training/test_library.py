import subprocess
from collections import Counter
from dataclasses import replace

import pytest

from training.library.gather import gather
from training.library.listing import ROLE_SHARES, Entry, UnsuitablePhotosError, read_list, role_of
from training.library.shelf import Shelf


def test_a_role_follows_from_the_scene_alone():
    roles = {2: "cues", 3: "cues", 4: "cues", 5: "cues", 12: "fusion"}
    assert {number: role_of(f"scene{number}") for number in roles} == roles


def test_no_scene_ever_leaves_or_joins_the_roles_that_train_nothing():
    for role, numbers in (
        ("calibrate", [0, 1, 6, 11, 18, 20, 23, 24]),
        ("test", [10, 16, 25, 27, 28]),
    ):
        assert [number for number in range(30) if role_of(f"scene{number}") == role] == numbers


def test_the_listed_photos_fill_each_role_to_about_its_share():
    entries = read_list()
    counts = Counter(entry.role for entry in entries)
    assert len({entry.name for entry in entries}) == len(entries) > 4000
    for role, share in ROLE_SHARES.items():
        assert counts[role] / len(entries) == pytest.approx(share, abs=0.02)


def test_photos_of_one_camera_or_subject_share_a_scene():
    scenes = {entry.name: entry.scene for entry in read_list()}
    assert scenes["dreambooth/backpack_00.jpg"] == scenes["dreambooth/backpack_01.jpg"]
    assert len({scene for name, scene in scenes.items() if name.startswith("ultrahdr")}) == 1


@pytest.fixture
def clone(tmp_path):
    """A repository whose photo is only in its history, and the photo's entry."""
    folder = tmp_path / "clones" / "owner+name"
    folder.mkdir(parents=True)

    def git(*arguments):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments]
        return subprocess.check_output(command, cwd=folder, text=True).strip()

    git("init", "-q")
    (folder / "a.jpg").write_bytes(b"pixels")
    git("add", "a.jpg")
    git("commit", "-qm", "Add")
    blob = git("rev-parse", "HEAD:a.jpg")
    git("rm", "-q", "a.jpg")
    git("commit", "-qm", "Remove")
    return folder.parent, Entry("set/a.jpg", "owner/name", "c", "a.jpg", blob, "", "", "a", "")


def test_a_missing_or_altered_photo_is_taken_from_the_clones_history(clone, tmp_path):
    clones, entry = clone
    photo = tmp_path / "photos" / "set" / "a.jpg"
    for _ in range(2):
        gather([entry], tmp_path / "photos", clones)
        assert photo.read_bytes() == b"pixels"
        photo.write_bytes(b"altered")


def test_a_missing_clone_is_made(clone, tmp_path, monkeypatch):
    clones, entry = clone
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{(clones / 'owner+name').as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/owner/name.git")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    gather([entry], tmp_path / "photos", tmp_path / "elsewhere")
    assert (tmp_path / "photos" / entry.name).read_bytes() == b"pixels"


def test_a_photo_with_another_hash_is_refused(clone, tmp_path):
    clones, entry = clone
    with pytest.raises(UnsuitablePhotosError, match=r"does not hold a\.jpg"):
        gather([replace(entry, blob="0" * 40)], tmp_path / "photos", clones)
    assert not (tmp_path / "photos").exists()


def test_an_unsuitable_folder_is_refused_with_the_cause(make_shelf, tmp_path):
    entries = make_shelf().entries
    with pytest.raises(UnsuitablePhotosError, match="lacks 5 listed photos"):
        Shelf(tmp_path / "empty", entries, "cues")
    with pytest.raises(UnsuitablePhotosError, match='role "test"'):
        Shelf(tmp_path, entries, "test")
    with pytest.raises(UnsuitablePhotosError, match="fewer than"):
        Shelf(tmp_path, [replace(entry, unfit="drawing") for entry in entries], "cues")
