"""Where the shipped templates, static files, problems and migrations are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data folders inside the package; a checkout holds them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
PROBLEMS = _ROOT / "problems"
MIGRATIONS = _ROOT / "migrations"
