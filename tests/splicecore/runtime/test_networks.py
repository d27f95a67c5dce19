import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from splicecore.base.paths import MODELS, ROOT
from splicecore.checking.cues.camera_trace.embedding import INPUTS
from splicecore.runtime import networks
from splicecore.runtime.manifest import (
    ModelMismatchError,
    read_manifest,
    verified_bytes,
    write_entry,
)

WATCH_IMPORTS = """
import os, sys
def watch(event, args):
    if event == "import" and args[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"))
sys.addaudithook(watch)
"""
RUNTIME_FIRST = """
import onnxruntime, splicecore
try:
    print(splicecore.check(splicecore.load_photo("examples/tower.jpg")).verdict)
except RuntimeError as error:
    print(error)
"""


def python(script, **variables):
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"} | variables
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, env=environment, cwd=ROOT, text=True).split()


def test_the_manifest_lists_every_model_as_it_is():
    entries = read_manifest()
    assert {path.name for path in MODELS.iterdir() if path.suffix in (".onnx", ".gz", ".npz")} <= {
        *entries
    }
    for file, entry in entries.items():
        assert verified_bytes(MODELS / file, entry.sha256)
        assert entry.recipe and entry.licence


def test_a_file_is_run_only_as_listed(tmp_path):
    path = tmp_path / "trace.onnx"
    with pytest.raises(ModelMismatchError, match="has no manifest"):
        networks.load_network("trace", INPUTS, folder=tmp_path)
    shutil.copy(MODELS / "fusion.onnx", path)
    write_entry(path, INPUTS, "A copy.", "MIT")
    shutil.copy(MODELS / "trace.onnx", path)
    with pytest.raises(ModelMismatchError, match="not the file"):
        networks.load_network("trace", INPUTS, folder=tmp_path)
    with pytest.raises(ModelMismatchError, match="does not list"):
        networks.load_network("fusion", INPUTS, folder=tmp_path)
    write_entry(path, INPUTS, "A copy.", "MIT")
    assert networks.load_network("trace", INPUTS, folder=tmp_path)


def test_threads_that_ask_at_once_share_one_network(tmp_path):
    write_entry(Path(shutil.copy(MODELS / "trace.onnx", tmp_path)), INPUTS, "A copy.", "MIT")
    with ThreadPoolExecutor(4) as pool:
        asked = [
            pool.submit(networks.load_network, "trace", INPUTS, folder=tmp_path) for _ in range(4)
        ]
    assert len({each.result().session for each in asked}) == 1


def test_a_network_keeps_to_one_core_and_does_not_spin():
    options = networks.load_network("trace", INPUTS).session.get_session_options()
    assert options.intra_op_num_threads == 1
    assert options.get_session_config_entry("session.intra_op.allow_spinning") == "0"


@pytest.mark.parametrize(
    "imports", ["splicecore.runtime.networks", "training, onnxruntime", "benchmarks.trials"]
)
def test_telemetry_is_off_before_the_runtime_is_imported(imports):
    assert python(f"{WATCH_IMPORTS}\nimport {imports}")[0] == "1"


@pytest.mark.parametrize("value", [None, "0"])
def test_no_model_reaches_a_runtime_that_was_imported_with_telemetry_on(tmp_path, value):
    # A stand-in, since the real one would start reporting. It has nothing to run a model with.
    (tmp_path / "onnxruntime.py").write_text("class InferenceSession: ...")
    variables = {"PYTHONPATH": str(tmp_path)} | ({"ORT_DISABLE_TELEMETRY": value} if value else {})
    assert "ORT_DISABLE_TELEMETRY=1." in python(RUNTIME_FIRST, **variables)


def test_a_program_that_turned_telemetry_off_may_import_the_runtime_first():
    assert python(RUNTIME_FIRST, ORT_DISABLE_TELEMETRY="1") == ["inconsistent"]


def test_the_check_runs_from_a_candidate_folder_and_without_pytorch(tmp_path):
    folder = shutil.copytree(MODELS, tmp_path / "candidate")
    stored = json.loads((folder / "calibration.json").read_text())
    stored["limits"]["check"]["level"] = 100
    (folder / "calibration.json").write_text(json.dumps(stored))
    script = (
        "import sys, splicecore as s; "
        "print(s.check(s.load_photo('examples/tower.jpg')).verdict, 'torch' in sys.modules)"
    )
    assert python(script, SPLICECHECK_MODELS=str(folder)) == ["nothing_found", "False"]
