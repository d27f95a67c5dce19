import os
import subprocess
import sys

from splicecore.base.paths import ROOT

SCRIPT = """
import sys
import numpy as np
from splicecore.base.kernels import kernel

@kernel
def doubled(values):
    return values * 2

print(doubled(np.arange(3)).sum(), "numba.np.arraymath" in sys.modules)
"""


def test_a_later_run_gets_the_same_result_without_loading_the_compiler(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(SCRIPT, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "NUMBA_CACHE_DIR": str(tmp_path)}
    runs = [subprocess.check_output([sys.executable, script], env=environment) for _ in range(2)]
    assert [run.split() for run in runs] == [[b"6", b"True"], [b"6", b"False"]]
