import json
import re

import pytest
from click.testing import CliRunner

from judge import paths
from judge.cli import main
from judge.grading import CannotJudge, Failure, Grader, Result, Verdict

SLUG = "minimum-knight-moves"
RIGHT = paths.PROBLEMS / SLUG / "solutions" / "accepted" / "formula.py"
METHOD = "class Solution:\n    def minKnightMoves(self, x, y):\n"


@pytest.fixture
def judge_here(tmp_path):
    """In this process, which is quicker where no code has to run."""
    env = {"KNIGHTSCHOOL_DATA": str(tmp_path / "data")}
    return lambda *arguments: CliRunner().invoke(main, ["judge", *map(str, arguments)], env=env)


def test_a_right_file_from_notepad_is_accepted_and_nothing_is_recorded(knightschool, tmp_path):
    file = tmp_path / "my solution.PY"
    file.write_text("# é ♞\n" + RIGHT.read_text(), encoding="utf-16", newline="\r\n")
    done = knightschool("judge", SLUG, file, "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    result = json.loads(done.stdout)
    assert (done.returncode, result["verdict"], result["failure"]) == (0, "accepted", None)
    assert result["passed"] == result["total"] > 0
    assert not (tmp_path / "data").exists()
    imported = set(re.findall(r"\| +([\w.]+)$", done.stderr, re.MULTILINE))
    assert "click" in imported
    assert not imported & {"flask", "sqlalchemy"}


def test_a_wrong_answer_shows_its_case_and_prints_output_as_text(knightschool):
    source = METHOD + r"        print('[red]é\x1b[2J\x9b\u202e\rA\nAccepted'); return -7"
    done = knightschool(
        "judge", SLUG, "/dev/stdin", input=source, env={"PYTHONIOENCODING": "ascii"}
    )
    assert done.returncode == 1
    assert done.stdout.startswith("Wrong answer  0 of ")
    assert re.search(r"Input +x = -?\d+, y = -?\d+\n +Expected +\d+\n +Got +-7\n", done.stdout)
    assert r"[red]\xe9\x1b[2J\x9b\u202e\rA" in done.stdout
    assert "\nAccepted" not in done.stdout


def test_an_error_shows_its_line(judge_here, tmp_path):
    file = tmp_path / "a.py"
    file.write_text(METHOD + "        return x // 0\n")
    done = judge_here(SLUG, file)
    assert done.exit_code == 1
    assert "ZeroDivisionError" in done.stdout
    assert "3: return x // 0" in done.stdout


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.py", None, "No such file"),
        (".", None, "Is a directory"),
        ("a.py", b" \n", "is empty"),
        ("a.py", b"#" * (64 * 1024 + 1), "over the limit of 64 KiB"),
        ("a.py", b"#" * 1_000_000, "over the limit of 64 KiB"),
        ("a.py", b"\x7fELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0\x81", "Cannot read"),
        ("a.rb", b"puts 1", "Cannot judge .rb files"),
    ],
    ids=["missing", "folder", "empty", "long", "huge", "binary", "language"],
)
def test_a_file_that_cannot_be_judged(judge_here, tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    done = judge_here(SLUG, tmp_path / name)
    assert done.exit_code == 2
    assert cause in done.stderr


def test_an_unknown_problem_lists_the_known_ones(judge_here):
    done = judge_here("knight", RIGHT)
    assert done.exit_code == 2
    assert SLUG in done.stderr


def test_a_fault_of_ours_is_not_a_verdict_on_the_code(judge_here, monkeypatch):
    fault = Result(Verdict.JUDGE_ERROR, 0, 1, failure=Failure("Out of processes."))
    monkeypatch.setattr(Grader, "submit", lambda *_: fault)
    done = judge_here(SLUG, RIGHT)
    assert (done.exit_code, done.stdout) == (2, "Judge error\n  Out of processes.\n")


def test_no_sandbox_points_to_the_doctor(judge_here, monkeypatch):
    def refuse(*_):
        raise CannotJudge("No Landlock.")

    monkeypatch.setattr(Grader, "submit", refuse)
    done = judge_here(SLUG, RIGHT)
    assert done.exit_code == 2
    assert done.stderr.startswith("No Landlock.\n`knightschool doctor`")


@pytest.mark.parametrize(
    ("ms", "shown"),
    [(11344.2, "11.34 s"), (344.2, "344 ms"), (4.21, "4.2 ms"), (0, "under 0.1 ms")],
)
def test_time_and_memory_are_in_the_units_of_the_page(judge_here, monkeypatch, ms, shown):
    monkeypatch.setattr(Grader, "submit", lambda *_: Result(Verdict.ACCEPTED, 2, 2, ms, 1536))
    assert f"passed, {shown} of CPU, 1.5 MiB\n" in judge_here(SLUG, RIGHT).stdout
