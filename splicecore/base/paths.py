"""Where the app, its models and its examples lie, in a clone or in an installed wheel."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLE = _PACKAGE / "bundle"

ROOT = _BUNDLE if _BUNDLE.is_dir() else _PACKAGE.parent
BUNDLED_MODELS = ROOT / "models"
MODELS = Path(os.environ.get("SPLICECHECK_MODELS") or BUNDLED_MODELS).resolve()
"""The variable, set before the process starts, names a whole folder of candidate models."""
EXAMPLES = ROOT / "examples"
