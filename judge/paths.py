"""Where the shipped templates, static files, problems and migrations are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data folders inside the package; a checkout holds them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
SHIPPED_PROBLEMS = _ROOT / "problems"
# Tests put a frozen catalog here. It is a variable so that the processes they start get it too.
PROBLEMS = Path(os.environ.get("KNIGHTSCHOOL_BUILT_IN_PROBLEMS") or SHIPPED_PROBLEMS)
MIGRATIONS = _ROOT / "migrations"
