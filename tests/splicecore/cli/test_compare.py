import json
import re
from pathlib import Path

import pytest

from splicecore.cli import main
from splicecore.messages import PSEUDO, speaking
from tests.copies import EDIT, edited, reposted, street
from tests.files import saved


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.png").write_bytes(saved(edited(), "PNG"))
    Path("b.jpg").write_bytes(reposted(street()[:, ::-1]))
    Path("c.jpg").write_bytes(reposted(street(1)))


def test_json_gives_the_regions_and_how_the_copies_lie(capsys):
    assert main(["compare", "a.png", "b.jpg", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["verdict"], result["mirrored"], result["rotation"]) == ("changed", True, 0)
    assert result["scale"] == pytest.approx(0.7, abs=0.005)
    [region] = result["regions"]
    assert [region[key] for key in EDIT._fields] == pytest.approx(list(EDIT), abs=14)


def test_the_words_say_which_is_larger_and_not_which_is_the_original(capsys):
    assert main(["compare", "b.jpg", "a.png", "--report", "out/report.html"]) == 0
    for text in capsys.readouterr().out, Path("out/report.html").read_text("utf-8"):
        assert "The two copies differ in one region." in text
        assert "The other copy is larger: it shows things 1.4 times as wide." in text
        assert "The other copy was less compressed" in text
        assert "This copy lacks 12% of what the other one shows." in text
        assert "does not say which copy is the original" in text


def test_strangers_are_a_verdict_and_a_missing_file_is_an_error(capsys):
    assert main(["compare", "a.png", "c.jpg", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["verdict"], result["scale"], result["regions"]) == ("unrelated", None, [])
    assert main(["compare", "a.png", "gone.jpg"]) == 1
    assert "gone.jpg: No such file" in capsys.readouterr().err


def test_no_english_is_printed_in_another_language(capsys):
    with speaking(PSEUDO):
        for other in "b.jpg", "c.jpg", "gone.jpg":
            main(["compare", "a.png", other])
    words = set(re.findall("[A-Za-z]{2,}", "".join(capsys.readouterr())))
    assert words == {"png", "PNG", "jpg", "gone", "splicecheck"}


def test_a_report_never_replaces_a_photo():
    Path("c.jpg").rename("photo")
    with pytest.raises(SystemExit, match="2"):
        main(["compare", "a.png", "photo", "--report", "photo"])
    assert Path("photo").read_bytes() == reposted(street(1))


@pytest.mark.parametrize(
    ("name", "data"), [("notes.docx", b"PK\3\4"), ("story.html", b"<!doctype html><p>Mine")]
)
def test_a_report_replaces_no_other_kind_of_file(capsys, name, data):
    Path(name).write_bytes(data)
    with pytest.raises(SystemExit, match="2"):
        main(["compare", "a.png", "b.jpg", "--report", name])
    assert "no earlier report" in capsys.readouterr().err
    assert Path(name).read_bytes() == data


def test_a_report_replaces_an_earlier_report():
    for other in "b.jpg", "c.jpg":
        assert main(["compare", "a.png", other, "--report", "report.html"]) == 0
        assert other in Path("report.html").read_text("utf-8")


@pytest.mark.parametrize("method", ["check", "gu"])
def test_analyze_names_the_first_copy(capsys, method):
    main(["analyze", ".", "--json", "--jobs", "1", "--method", method])
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["copy_of"] for row in rows] == [None, "a.png", None]
