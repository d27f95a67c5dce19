"""A run that is cut short from outside."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

COMMAND = [sys.executable, "-c", "import sys, splicecore.cli as c; sys.exit(c.main())", "analyze"]


@pytest.fixture(autouse=True)
def in_folder_of_empty_files(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.chdir(tmp_path)
    for number in range(1000):  # more rows than a pipe holds, so that no run ends by itself
        Path(f"{number}.jpg").touch()


@contextmanager
def running(*options, stderr=subprocess.PIPE):
    with subprocess.Popen(
        [*COMMAND, ".", "--json", *options],
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_for_workers(process, count):
    deadline = time.monotonic() + 60
    while True:
        children = psutil.Process(process.pid).children()
        if sum("--process-name" in child.cmdline() for child in children) >= count:
            return
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_a_reader_that_leaves_both_streams_gives_exit_code_3():
    with running("--jobs", "1", stderr=subprocess.STDOUT) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(60) == 3


def test_losing_the_messages_alone_loses_no_row():
    with running("--jobs", "1") as process:
        process.stderr.close()
        assert len(process.stdout.readlines()) == 1000
        assert process.wait(60) == 1


@pytest.mark.parametrize(("started", "delay"), [(1, 0), (2, 0.1)])
def test_ctrl_c_while_workers_start_prints_one_line(started, delay):
    with running("--jobs", "2") as process:
        wait_for_workers(process, started)
        time.sleep(delay)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    lines = [line for line in errors.decode().splitlines() if line and "/1000" not in line]
    assert (process.returncode, output) == (130, b"")
    assert lines == ["splicecheck: interrupted. What was finished has been kept."]


def test_workers_end_when_the_command_is_killed():
    with running("--jobs", "2") as process:
        process.stdout.readline()
        wait_for_workers(process, 2)
        process.kill()
        process.communicate(timeout=60)  # the pipes close only when no worker holds them
    assert process.returncode == -signal.SIGKILL
