"""Where the app script, the notebooks and the puzzle packs are: inside a wheel, or at the top of a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

APP_SCRIPT = _ROOT / "app.py"
NOTEBOOKS = _ROOT / "notebooks"
PUZZLES = _ROOT / "puzzles"
