"""ONNX Runtime reports to its maker, unless a variable is set before its first import.

Importing this module sets it, also for child processes.
"""

import os
import sys

_SWITCH = "ORT_DISABLE_TELEMETRY"
_CAME_TOO_LATE = "onnxruntime" in sys.modules and os.environ.get(_SWITCH) != "1"
os.environ[_SWITCH] = "1"


def require_silence() -> None:
    """Raise `RuntimeError` if running a network would be reported."""
    if _CAME_TOO_LATE:
        raise RuntimeError(
            "onnxruntime was imported with its telemetry on, so it would report SpliceCheck's "
            f"models to Microsoft. Import splicecore first, or start Python with {_SWITCH}=1."
        )
