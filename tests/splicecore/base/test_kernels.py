import os
import subprocess
import sys

import pytest

from splicecore.base.paths import ROOT

SCRIPT = """
from splicecore.base.kernels import kernel

@kernel
def doubled(value):
    return value * 2

print(doubled(3), len(doubled.stats.cache_hits))
"""


@pytest.fixture
def run(tmp_path):
    """Gives the kernel's result, and whether it came from the cache."""
    script = tmp_path / "script.py"
    script.write_text(SCRIPT, encoding="utf-8")

    def run(**variables):
        environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
        return subprocess.check_output([sys.executable, script], env=environment).split()

    return run


def test_a_later_run_gets_the_same_result_without_compiling(run, tmp_path):
    assert [run(NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)] == [[b"6", b"0"], [b"6", b"1"]]


def test_a_kernel_runs_where_no_cache_can_be_written(run, tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # No folder can be made in a file, whoever runs the test.
    folders = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"], str(blocked))
    assert run(**folders) == [b"6", b"0"]
