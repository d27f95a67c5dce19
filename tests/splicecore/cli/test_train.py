import re
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest

from splicecore.cli import main
from splicecore.cli.train import FORMAT_ALONE
from splicecore.gkswf import classify
from splicecore.gkswf.descriptor import Descriptor
from splicecore.gkswf.storage import BUNDLED, load_model
from splicecore.imaging.encoding import encode
from splicecore.imaging.photo import Photo
from tests.synthetic import camera_photo, spliced_photo


@pytest.fixture
def write_set(tmp_path):
    """Writes a folder of small photos whose classes are easy to tell apart."""

    def write(
        names=("authentic", "spliced"),
        formats=("PNG", "PNG"),
        count=12,
        grey=False,
        shape=(128, 160),
    ):
        folder = tmp_path / "set"
        for name, format, spliced in zip(names, formats, (False, True), strict=True):
            (folder / name).mkdir(parents=True)
            for seed in range(count):
                rgb = camera_photo(seed + 100, shape)
                if spliced:
                    rgb = spliced_photo(seed, shape, (8, 8, 80, 96))
                if grey:
                    rgb = np.dstack([cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)] * 3)
                (folder / name / f"{seed}.{format.lower()}").write_bytes(encode(rgb, format))
        return folder

    return write


def train(folder, out, *options):
    return main(["train", str(folder), "--out", str(out), *options])


def auc_of(method, printed):
    return float(re.search(rf"^{method} .* (\S+)$", printed, re.MULTILINE)[1])


def test_a_trained_model_tells_unseen_photos_apart(write_set, tmp_path, capsys):
    folder, out = write_set(count=30), tmp_path / "new" / "model.npz"
    (folder / "spliced" / "broken.jpg").write_bytes(b"\xff\xd8\xff")
    shutil.copy(folder / "authentic" / "0.png", folder / "authentic" / "twin.png")
    assert train(folder, out) == 0
    printed, errors = capsys.readouterr()
    assert "30 untouched and 30 spliced photos, 2 skipped" in printed
    assert "broken.jpg" in errors
    assert "twin.png: It is a copy" in errors
    assert auc_of("GKSWF, 8 px blocks", printed) > 0.95
    assert auc_of(FORMAT_ALONE, printed) == 0.5
    assert "gives its label away" not in printed
    assert "GKSWF, 8 px blocks" in (out.parent / "model.roc.html").read_text("utf-8")

    model, shape = load_model(out.read_bytes()), (128, 160)
    assert model.training.leak == "none"
    for right, wrong, make in (
        ("not_spliced", "spliced", lambda seed: camera_photo(seed, shape)),
        ("spliced", "not_spliced", lambda seed: spliced_photo(seed, shape, (8, 8, 80, 96))),
    ):
        labels = [classify(Photo.from_pixels(make(seed)), model).label for seed in range(500, 510)]
        assert labels.count(right) >= 5
        assert wrong not in labels


@pytest.mark.parametrize("names", [("Au", "Tp"), ("Au", "Sp")])
def test_a_casia_layout_whose_format_leaks_is_called_out(write_set, tmp_path, capsys, names):
    assert train(write_set(names, ("JPEG", "TIFF")), tmp_path / "model.npz") == 0
    printed = capsys.readouterr().out
    assert auc_of(FORMAT_ALONE, printed) == 1
    assert "gives its label away" in printed
    assert load_model((tmp_path / "model.npz").read_bytes()).training.leak == "found"


def test_options_reach_the_model_even_on_grey_photos(write_set, tmp_path):
    out = tmp_path / "model.npz"
    options = "--reading", "wavelet", "--k", "3", "--block", "16"
    assert train(write_set(grey=True), out, *options) == 0
    assert load_model(out.read_bytes()).descriptor == Descriptor("wavelet", 3, 16)


def test_the_sweep_tests_every_block_size(write_set, tmp_path, capsys):
    assert train(write_set(shape=(128, 256)), tmp_path / "model.npz", "--sweep") == 0
    assert re.findall(r"(\d+) px blocks", capsys.readouterr().out) == ["8", "16", "32", "64", "128"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"names": ("authentic", "fake")}, "must hold the folders"), ({"count": 9}, "at least 10")],
)
def test_an_unusable_folder_writes_nothing(write_set, tmp_path, capsys, settings, message):
    assert train(write_set(**settings), tmp_path / "model.npz") == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["set"]


def test_a_missing_folder_is_named(tmp_path, capsys):
    assert train(tmp_path / "nowhere", tmp_path / "model.npz") == 2
    assert "nowhere cannot be read" in capsys.readouterr().err


def test_only_a_model_is_overwritten(write_set, capsys):
    folder = write_set()
    photo = folder / "spliced" / "0.png"
    before = photo.read_bytes()
    assert train(folder, photo) == train(folder, folder) == 2
    assert "another file name" in capsys.readouterr().err
    assert photo.read_bytes() == before


def test_only_a_plot_is_overwritten_by_the_plot(write_set, tmp_path, capsys):
    folder, out, plot = write_set(), tmp_path / "model.npz", tmp_path / "model.roc.html"
    assert train(folder, out) == train(folder, out) == 0
    plot.write_text("<p>My own page")
    assert train(folder, out) == 2
    assert "no earlier plot" in capsys.readouterr().err
    assert plot.read_text() == "<p>My own page"


def test_a_full_disk_leaves_the_earlier_model(write_set, tmp_path, capsys, monkeypatch):
    folder, out = write_set(), Path(shutil.copy(BUNDLED, tmp_path))
    write = Path.write_bytes

    def fill_up(path, data):
        write(path, data[:100])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert train(folder, out) == 3
    assert "No space left" in capsys.readouterr().err
    assert out.read_bytes() == BUNDLED.read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"set", out.name}


def test_the_extended_descriptor_goes_into_the_model_and_is_used(write_set, tmp_path):
    assert train(write_set(count=12), tmp_path / "model.npz", "--extended") == 0
    model = load_model((tmp_path / "model.npz").read_bytes())
    assert model.descriptor == Descriptor(extended=True)
    assert classify(Photo.from_pixels(camera_photo()), model).features.shape == (12,)
