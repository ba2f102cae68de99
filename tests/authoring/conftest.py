import pytest
from click.testing import CliRunner

from judge.authoring.scaffold import new_problem
from judge.catalog import cache
from judge.cli import main


@pytest.fixture
def lean(tmp_path):
    """Write the template's problem with edits: by file, a text, an (old, new) pair or None."""

    def write(edits=None, slug="largest"):
        folder = new_problem(tmp_path / "mine", slug)
        metadata = folder / "problem.toml"
        metadata.write_text(metadata.read_text().replace("[[1, 1000]]", "[[1, 40]]"))
        (folder / "cases.py").unlink()
        for name, edit in (edits or {}).items():
            file = folder / name
            if edit is None:
                file.unlink()
            elif isinstance(edit, str):
                file.parent.mkdir(exist_ok=True)
                file.write_text(edit)
            else:
                assert edit[0] in file.read_text()
                file.write_text(file.read_text().replace(*edit, 1))
        return folder

    return write


@pytest.fixture
def problems(tmp_path, monkeypatch):
    """Run `knightschool problems`, which remembers nothing from any other test."""
    monkeypatch.setenv("KNIGHTSCHOOL_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("KNIGHTSCHOOL_PROBLEMS", raising=False)
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")

    def run(*arguments, exits=0):
        words = ["problems", *map(str, arguments)]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.output

    return run
