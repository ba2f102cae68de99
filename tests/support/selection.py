"""Which tests make the quick subset, and which start first. Paths are from tests/."""

from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
QUICK = (
    "catalog",
    "dispatch/test_local.py",
    "grading/test_shrinking.py",
    "grading/test_verdicts.py",
    "languages/python",
    "languages/test_wire.py",
    "practice/learning",
    "practice/workspace",
    "store/test_database.py",
    "study",
    "test_settings.py",
    "web/api",
    "web/test_errors.py",
    "web/test_guards.py",
)
# A slow file that started last would leave the other cores idle.
SLOW = (
    "scripts/test_install.py",
    "resilience",
    "browser",
    "languages/java",
    "languages/cpp",
    "cli",
)


def is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    on_postgres = "postgres" in item.fixturenames or parameters.get("database") == "postgres"
    return not on_postgres and any(item.path.is_relative_to(TESTS / path) for path in QUICK)


def starting_order(item):
    return [not item.path.is_relative_to(TESTS / path) for path in SLOW]
