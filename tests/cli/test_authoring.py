import re
import shlex

import pytest
from click.testing import CliRunner

from judge.cli import main
from tests.support.processes import eventually
from tests.support.server import ROOT, Server
from tests.support.tiny_problem import edited_metadata, solution, write_problem


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KNIGHTSCHOOL_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("KNIGHTSCHOOL_PROBLEMS", raising=False)

    def run(*arguments, exits=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.output

    return run


def test_the_manual_leads_from_nothing_to_a_solved_problem(run, tmp_path):
    page = (ROOT / "docs/authors/guide.md").read_text()
    folder, said = tmp_path / "my-problems" / "longest-run", []
    for name, kind, text in re.findall(
        r"(?:^`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```", page, re.M | re.S
    ):
        if kind != "sh":
            (folder / name).write_text(text)
            continue
        for words in map(shlex.split, text.splitlines()):
            match words:
                case ["rm", file]:
                    (tmp_path / file).unlink()
                case ["knightschool", "serve", "--problems", root]:
                    served = root
                case ["knightschool", *arguments]:
                    said.append(run(*arguments))
                case _:
                    pytest.fail(f"unknown step: {words}")
    _, checked, judged = said
    assert "mistake last_run_only: wrong answer" in checked and " 0 failed" in checked
    assert re.search(r"one_pass.py: of \d+ mutants", checked)
    assert "Accepted" in judged
    with Server(tmp_path / "data", {"KNIGHTSCHOOL_PROBLEMS": tmp_path / served}) as server:
        status, page = server.request("GET", "/problems/longest-run")
        assert status == 200 and b"repeated without a break" in page
        (folder / "statement.md").write_text("Edited while it runs.")
        assert eventually(
            lambda: b"Edited while" in server.request("GET", "/problems/longest-run")[1]
        )
        (folder / "problem.toml").write_text("secret_key = 1")
        assert eventually(lambda: server.request("GET", "/problems/longest-run")[0] != 200)
        for path in ("/problems/longest-run", "/problems", "/api/problems"):
            page = server.request("GET", path)[1]
            assert b"secret_key" not in page and bytes(tmp_path) not in page


def test_a_new_problem_passes_the_check_and_is_never_overwritten(run, tmp_path):
    run("problems", "new", "my-first")
    assert 'title = "My First"' in (tmp_path / "my-first" / "problem.toml").read_text()
    assert " 0 failed" in run("problems", "check", "my-first")
    statement = tmp_path / "my-first" / "statement.md"
    statement.write_text("Mine.")
    assert "already exists" in run("problems", "new", "my-first", exits=2)
    assert statement.read_text() == "Mine."
    assert "a problem itself" in run("problems", "new", "b", "--problems", "my-first", exits=2)
    assert "it is a file" in run("problems", "new", "b", "--problems", statement, exits=2)


@pytest.mark.parametrize("slug", ["Two Sum", "../up", "a/b", "", "a" * 300, "minimum-knight-moves"])
def test_a_slug_that_cannot_be_used_writes_nothing(run, tmp_path, slug):
    assert re.search("a-z, 0-9|too long|already exists", run("problems", "new", slug, exits=2))
    assert not list(tmp_path.iterdir())


def test_judge_takes_several_folders_and_reports_the_broken(run, knightschool, tmp_path):
    write_problem(tmp_path / "a")
    write_problem(tmp_path / "b", edited_metadata('"easy"', '"simple"'), "bad")
    write_problem(tmp_path / "b", {"cases.py": "def cases(rng):\n    return 1 / 0"}, "late")
    (tmp_path / "mine.py").write_text(solution("a + b"))
    options = "mine.py", "--problems", "a", "--problems", "b"
    assert "Accepted" in run("judge", "add", *options)
    assert "problem.toml: difficulty: " in run("judge", "bad", *options, exits=2)
    # The cause is logged, and only a process of its own sends the log to the terminal.
    late = knightschool("judge", "late", tmp_path / "mine.py", "--problems", tmp_path / "b")
    assert late.returncode == 2 and "cases.py: cases: ZeroDivisionError" in late.stderr


def test_doctor_finds_faults_that_show_only_in_use(run, tmp_path):
    write_problem(tmp_path / "a", {"editorial.md": "::nonsense", "reference.py": "def solve(:"})
    said = run("doctor", "--problems", "a", "--problems", "absent", exits=1)
    assert "editorial.md: line 1: ::nonsense" in said
    assert "reference.py: SyntaxError" in said
    assert "absent: cannot be listed" in said
