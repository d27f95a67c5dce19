import csv
import hashlib
import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from splicecore.batch.outputs import CsvFile
from splicecore.batch.rows import Row, csv_header, csv_line
from splicecore.cli import main, serve
from tests.files import HOSTILE_NAMES, exif_with_location, noise, saved
from tests.synthetic import camera_photo, spliced_photo

COMMAND = [sys.executable, "-c", "import sys, splicecore.cli as c; sys.exit(c.main())"]
SPLICED = saved(spliced_photo(box=(360, 120, 192, 176)), "PNG")
UNTOUCHED = saved(camera_photo(), "PNG")
TINY = saved(noise((8, 8, 3)), "JPEG", exif=exif_with_location())
EARLIER = csv_header() + csv_line(Row("yesterday.jpg"))


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def analyze(capsys):
    def run(*arguments):
        code = main(["analyze", "--json", "--jobs", "1", *arguments])
        return code, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def write(files):
    for name, data in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)


def table(path="out.csv"):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@contextmanager
def disk_that_fills_at(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_no_command_serves_the_app(monkeypatch):
    calls = []
    monkeypatch.setattr(serve, "serve", lambda *arguments: calls.append(arguments) or 0)
    main([])
    main(["--host", "::1", "--port", "9000", "--base-url-path", "tools"])
    assert calls == [("127.0.0.1", None, None, None), ("::1", 9000, "tools", None)]


def test_help_loads_no_heavy_library():
    result = subprocess.run(
        [COMMAND[0], "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    assert "analyze" in result.stdout
    loaded = {line.split()[-1] for line in result.stderr.splitlines()}
    assert not loaded & {"numba", "scipy", "sklearn", "streamlit", "cv2"}


def test_train_is_delegated(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["train", "--help"])
    assert "--out" in capsys.readouterr().out


def test_check_is_the_default_and_a_verdict_is_no_error(analyze):
    write({"a.png": SPLICED, "b.png": UNTOUCHED, "c.jpg": TINY})
    code, rows = analyze("a.png", "b.png", "c.jpg")
    assert code == 0
    assert [row["verdict"] for row in rows] == ["inconsistent", "nothing_found", "cannot_assess"]
    first, region = rows[0], rows[0]["regions"][0]
    assert (first["file"], first["width"], first["height"]) == ("a.png", 640, 480)
    assert (first["sha256"], first["error"]) == (hashlib.sha256(SPLICED).hexdigest(), None)
    assert first["score"] > 0 >= rows[1]["score"]
    assert abs(region["left"] + region["width"] / 2 - 456) < 40
    assert abs(region["top"] + region["height"] / 2 - 208) < 40


@pytest.mark.parametrize(
    "options", [["--method", "gu"], ["--method", "gg"], ["--box", "360,120,192,176"]]
)
def test_maps_mark_the_splice(analyze, options):
    write({"a.png": SPLICED})
    code, [row] = analyze("a.png", "--maps", "maps", *options)
    mask = np.asarray(Image.open(row["mask"]))
    assert (code, row["verdict"], mask.shape) == (0, None, (480, 640))
    assert mask[208, 456]
    assert not mask[400, 100]
    assert Image.open(row["map"]).height > 480


def test_bad_files_are_rows_and_the_rest_go_on(analyze):
    write(
        {"in/a.jpg": b"", "in/b.jpg": TINY[:300], "in/c.CR2": b"II*\0\0\0\0\0CR", "in/d.jpg": TINY}
    )
    code, rows = analyze("in", "gone.jpg")
    assert code == 1
    for row, cause in zip(rows, ["empty", "incomplete", "RAW", None, "No such"], strict=True):
        assert cause in row["error"] if cause else row["error"] is None


def test_a_photo_too_small_to_map_still_gets_its_size_and_report(analyze):
    write({"a.jpg": TINY})
    code, [row] = analyze("a.jpg", "--method", "gu", "--maps", "out", "--reports", "out")
    assert (code, row["width"], row["map"]) == (1, 8, None)
    assert list(Path("out").iterdir()) == [Path(row["report"])]


def test_folders_give_each_photo_once_by_ending_or_content(analyze):
    write({"in/b/A.JPG": TINY, "in/download": TINY, "in/notes.txt": b"hi", "in/._A.JPG": b"\0"})
    Path("in/b/loop").symlink_to("..")
    os.mkfifo("in/pipe")
    _, rows = analyze("in", "in/b/../download")
    assert [row["file"] for row in rows] == ["in/download", "in/b/A.JPG"]


def test_equal_and_odd_names_each_get_a_row_and_a_report(analyze):
    names = [*HOSTILE_NAMES, "a/x.jpg", "b/x.jpg", "b/x.png", f"{'写' * 80}.jpg", "new\nline.jpg"]
    write(dict.fromkeys(names, TINY))
    code, _ = analyze(*names, "--csv", "out/table.csv", "--reports", "out/reports")
    rows = table("out/table.csv")
    assert code == 0
    assert [row["file"] for row in rows] == ["'=1+1.jpg", *names[1:-1], "new\\nline.jpg"]
    assert len(list(Path("out/reports").iterdir())) == len(names)
    report = Path(rows[5]["report"]).read_text("utf-8")
    assert "x.jpg" in report and "b/x.jpg" not in report


def test_wildcards_are_filled_in_where_the_shell_left_them(analyze):
    write(dict.fromkeys(["[x]/b.jpg", "[x]/a.jpg", "[x]/c.png", "why?.jpg", "whys.jpg"], b""))
    _, rows = analyze("[x]/*.jpg", "why?.jpg", "*.gif")
    assert [row["file"] for row in rows] == ["[x]/a.jpg", "[x]/b.jpg", "why?.jpg", "*.gif"]
    assert "No such" in rows[-1]["error"]


def test_two_dots_after_a_link_lead_to_another_photo(analyze):
    write({"w/p.jpg": TINY, "far/p.jpg": TINY + b"\0", "far/sub/x": b""})
    Path("w/link").symlink_to("../far/sub")
    _, rows = analyze("w/gone/../p.jpg", "w/link/../p.jpg", "w/p.jpg", "far", "--reports", "out")
    assert [row["file"] for row in rows] == ["w/gone/../p.jpg", "w/link/../p.jpg", "w/p.jpg"]
    assert len(list(Path("out").iterdir())) == 2


def test_a_second_run_into_one_table_is_refused(analyze, capsys):
    write({"a.jpg": b"", "out.csv": EARLIER})
    with CsvFile(Path("out.csv")) as first:
        first.add(Row("first.jpg"))
        assert main(["analyze", "a.jpg", "--csv", "./out.csv"]) == 3
        first.add(Row("second.jpg"))
    assert "another run is writing it" in capsys.readouterr().err
    assert [row["file"] for row in table()] == ["first.jpg", "second.jpg"]
    analyze("a.jpg", "--csv", "out.csv")
    assert [row["file"] for row in table()] == ["a.jpg"]
    assert analyze("a.jpg", "--csv", os.devnull)[0] == 1


@pytest.mark.parametrize(
    "paths", [["inbxo"], ["inbox/*.png"], ["inbxo", "gone.jpg"], ["inbox.zip"], ["broken-link.jpg"]]
)
def test_a_run_that_finds_no_photo_leaves_an_earlier_table_whole(capsys, paths):
    write({"inbox/a.jpg": TINY, "inbox.zip": b"PK\3\4", "out.csv": EARLIER})
    Path("broken-link.jpg").symlink_to("gone.jpg")
    assert main(["analyze", *paths, "--jobs", "1", "--csv", "out.csv"]) == 1
    printed, told = capsys.readouterr()
    assert Path("out.csv").read_bytes() == EARLIER
    assert printed.count(": error: ") == len(paths)
    assert "out.csv is left as it was" in told
    assert main(["analyze", *paths, "--jobs", "1", "--csv", "new.csv"]) == 1
    assert [row["file"] for row in table("new.csv")] == paths


def test_a_missing_file_keeps_its_row_among_photos(analyze):
    write({"a.jpg": TINY, "out.csv": EARLIER})
    analyze("gone.jpg", "a.jpg", "lost.jpg", "--csv", "out.csv")
    assert [row["file"] for row in table()] == ["gone.jpg", "a.jpg", "lost.jpg"]


@pytest.mark.parametrize(
    ("earlier", "left"), [(EARLIER, EARLIER), (b"", csv_header())], ids=["earlier", "new"]
)
def test_ctrl_c_before_the_first_row_leaves_a_whole_table(analyze, monkeypatch, earlier, left):
    def interrupt(_):
        raise KeyboardInterrupt

    write({"a.jpg": TINY, "out.csv": earlier})
    monkeypatch.setattr("splicecore.cli.analyze.read_file", interrupt)
    assert analyze("a.jpg", "--csv", "out.csv") == (130, [])
    assert Path("out.csv").read_bytes() == left


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("photos.zip", b"PK\3\4"),
        ("sources.csv", b"file,phone\r\na.jpg,555\r\n"),
        ("list.csv", b"file\r\na.jpg\r\n"),
        ("annotated.csv", EARLIER.replace(b"\r\n", b",called back\r\n")),
    ],
    ids=["archive", "other table", "list", "annotated"],
)
def test_a_table_replaces_no_other_kind_of_file(analyze, capsys, name, data):
    write({"a.jpg": TINY, name: data})
    with pytest.raises(SystemExit, match="2"):
        analyze("a.jpg", "--csv", name, "--reports", "out")
    assert "no table of an earlier run" in capsys.readouterr().err
    assert (Path(name).read_bytes(), Path("out").exists()) == (data, False)


def test_a_table_of_release_0_4_is_replaced(analyze):
    header = (
        "file,verdict,score,reason,error,regions,method,threshold,band,width,height,sha256,notes,"
        "report,map,mask,format_version,declared,credentials,copy_of\r\n"
    )
    write({"a.jpg": TINY, "out.csv": header.encode("utf-8-sig")})
    assert analyze("a.jpg", "--csv", "out.csv")[0] == 0
    assert [row["file"] for row in table()] == ["a.jpg"]


def test_location_reaches_reports_only_on_request(analyze):
    write({"a.jpg": TINY})
    for options, shown in (([], False), (["--location"], True)):
        _, [row] = analyze("a.jpg", "--reports", "out", *options)
        assert ("48.858" in Path(row["report"]).read_text("utf-8")) == shown


def test_outputs_never_overwrite_inputs(analyze):
    write({"a.png": SPLICED, "b.jpg": TINY, "download": TINY, "list.txt": b"mine"})
    _, [row] = analyze("a.png", "--maps", ".")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    for arguments in (
        ["--csv", "b.jpg", "a.png"],
        ["--csv", "download", "a.png"],
        ["--csv", "./list.txt", "list.txt"],
        ["--maps", ".", "a.png", row["map"]],
    ):
        with pytest.raises(SystemExit, match="2"):
            analyze(*arguments)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    assert [row["file"] for row in analyze(".", "--maps", ".")[1]] == ["a.png", "b.jpg", "download"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["a.jpg", "--method", "box"],
        ["a.jpg", "--method", "gu", "--box", "1,2,3,4"],
        ["a.jpg", "--box", "1,2,3"],
        ["a.jpg", "--box", "1,2,0,4"],
        ["a.jpg", "--jobs", "0"],
        ["."],
    ],
)
def test_wrong_usage_writes_nothing(analyze, arguments):
    with pytest.raises(SystemExit, match="2"):
        analyze(*arguments, "--csv", "out.csv")
    assert not list(Path().iterdir())


def test_full_disk_leaves_no_half_report(analyze, capsys):
    write({"a.jpg": TINY, "b.png": SPLICED})
    _, [_, earlier] = analyze(".", "--reports", "out")
    complete = Path(earlier["report"]).read_bytes()
    with disk_that_fills_at(50_000):
        code = main(["analyze", ".", "--jobs", "1", "--reports", "out", "--csv", "out.csv"])
    assert code == 3
    assert f"cannot write {earlier['report']}" in capsys.readouterr().err
    assert Path(earlier["report"]).read_bytes() == complete
    assert len(list(Path("out").iterdir())) == 2
    assert [row["file"] for row in table()] == ["a.jpg"]


def test_full_disk_leaves_only_whole_rows(analyze):
    write({f"{number}.jpg": b"" for number in range(9)})
    with disk_that_fills_at(700):
        code, printed = analyze(".", "--csv", "out.csv")
    assert code == 3
    assert 0 < len(table()) == len(printed) < 9
    assert None not in table()[-1].values() and Path("out.csv").read_bytes().endswith(b"\r\n")


def test_names_print_in_a_terminal_that_knows_only_ascii():
    write({"in/фото.jpg": b"", "in/\x1b[2J.jpg": b""})
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = subprocess.run(
        [*COMMAND, "analyze", "in", "--jobs", "1"], capture_output=True, env=environment
    )
    assert result.returncode == 1
    assert b"in/\\u0444" in result.stdout
    assert b"in/\\x1b[2J.jpg: error: This file is empty" in result.stdout


def test_interrupted_run_on_several_workers_keeps_its_rows(analyze):
    write({f"in/{number:03}.png": SPLICED for number in range(100)})
    _, [alone] = analyze("in/000.png")
    arguments = ["analyze", "in", "--json", "--jobs", "2", "--csv", "out.csv"]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        first, _ = json.loads(process.stdout.readline()), process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)  # as Ctrl+C does: to the command and its workers
        _, errors = process.communicate()
    assert process.returncode == 130
    assert b"Traceback" not in errors, errors.decode()
    assert first["score"] == pytest.approx(alone["score"], abs=1e-3)
    assert 2 <= len(table()) < 100
    assert {(row["verdict"], row["format_version"]) for row in table()} == {("inconsistent", "1")}
