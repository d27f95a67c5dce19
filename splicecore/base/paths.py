"""Where the app, its models and its examples lie, in a clone or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLE = _PACKAGE / "bundle"

ROOT = _BUNDLE if _BUNDLE.is_dir() else _PACKAGE.parent
MODELS = ROOT / "models"
EXAMPLES = ROOT / "examples"
