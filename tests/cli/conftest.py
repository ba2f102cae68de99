import subprocess

import pytest

from tests.support.server import KNIGHTSCHOOL, PATIENCE, ROOT, clean_environment


@pytest.fixture
def knightschool(tmp_path):
    """Run the real command to its end, with a data folder of its own."""

    def run(*arguments, env=None, **options):
        own = {"KNIGHTSCHOOL_DATA": tmp_path / "data", "KNIGHTSCHOOL_BROWSER": "no"}
        return subprocess.run(
            [*KNIGHTSCHOOL, *map(str, arguments)],
            env=clean_environment(own | (env or {})),
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            **options,
        )

    return run
