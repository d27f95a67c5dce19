"""Runs the bundled networks with ONNX Runtime."""

import json
import threading
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path

import numpy as np
import onnxruntime
from isal import igzip

from splicecore.base.arrays import FloatArray
from splicecore.base.paths import MODELS
from splicecore.base.telemetry import require_silence
from splicecore.messages import say
from splicecore.runtime.manifest import (
    NAME,
    InputNames,
    ModelMismatchError,
    read_manifest,
    verified_bytes,
)

INPUTS_KEY = "splicecheck.inputs"
"""The entry of an ONNX file's metadata that holds its `InputNames`, as JSON."""

_opening: defaultdict[Path, threading.Lock] = defaultdict(threading.Lock)


@dataclass(frozen=True, eq=False)
class Network:
    """It may be called from several threads at once."""

    session: onnxruntime.InferenceSession

    def __call__(self, **inputs: FloatArray) -> FloatArray:
        """The first output."""
        arrays = {name: np.ascontiguousarray(array, np.float32) for name, array in inputs.items()}
        return np.asarray(self.session.run(None, arrays)[0])


def load_network(name: str, inputs: InputNames, *, folder: Path = MODELS) -> Network:
    """The network in `name`.onnx or .onnx.gz, kept open until its manifest entry changes.

    A call takes one core: networks this small gain more from running beside other work than from
    threads of their own. Raises `ModelMismatchError` unless the file is the listed one and was
    trained on exactly the channels that `inputs` names.
    """
    listed = read_manifest(folder)
    file = f"{name}.onnx.gz" if f"{name}.onnx.gz" in listed else f"{name}.onnx"
    entry = listed.get(file)
    if entry is None:
        raise ModelMismatchError(say("install-unlisted", manifest=NAME, file=file))
    session = _listed_session(folder / file, entry.sha256)
    stored = json.loads(session.get_modelmeta().custom_metadata_map.get(INPUTS_KEY, "{}"))
    _require_same_channels(file, stored, inputs)
    return Network(session)


@cache
def open_ahead() -> None:
    """Start opening the networks on another core, for a program that has more to import."""

    def open_all() -> None:
        with suppress(Exception):  # `load_network` raises it again, where it can be told.
            listed = read_manifest()
            networks = [MODELS / file for file in listed if file.endswith((".onnx", ".onnx.gz"))]
            for path in sorted(networks, key=lambda path: path.stat().st_size):
                _listed_session(path, listed[path.name].sha256)

    threading.Thread(target=open_all).start()


def open_session(model: bytes, threads: int) -> onnxruntime.InferenceSession:
    require_silence()
    onnxruntime.disable_telemetry_events()  # Older Windows builds do not read the variable.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Idle threads would spin, and take the cores from other visitors and workers.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The arena stays on: fresh pages for each run would double its time, and inputs are bounded.
    # A pattern would be kept for every size of photo.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def _listed_session(path: Path, sha256: str) -> onnxruntime.InferenceSession:
    with _opening[path]:  # A thread that comes meanwhile waits for it, and opens no second.
        return _opened(path, sha256)


@lru_cache(maxsize=16)
def _opened(path: Path, sha256: str) -> onnxruntime.InferenceSession:
    data = verified_bytes(path, sha256)
    if path.suffix == ".gz":  # The standard library takes more than twice as long.
        data = igzip.decompress(data)  # type: ignore[no-untyped-call]
    return open_session(data, threads=1)


def _require_same_channels(file: str, stored: InputNames, given: InputNames) -> None:
    for name in sorted({*stored, *given}):
        pairs = zip_longest(stored.get(name, ()), given.get(name, ()), fillvalue="nothing")
        for place, (trained_on, offered) in enumerate(pairs):
            if trained_on != offered:
                raise ModelMismatchError(
                    f"{file} was trained with {trained_on} at place {place} of its input "
                    f'"{name}", but is given {offered}. Train it again, or restore its channels.'
                )
