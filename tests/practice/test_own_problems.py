"""Problems in the learner's own folders, which come, change, break and go."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from judge.catalog import cache, load_problem
from judge.cli import main
from judge.grading import Verdict
from judge.practice.judging import submissions
from judge.practice.reports.problems import list_problems
from judge.practice.school import School
from judge.practice.transfer import guarded
from judge.settings import Settings
from judge.store import LOCAL_LEARNER as ME
from judge.web import create_app
from tests.support.tiny_problem import edited_metadata, solution, write_problem


@pytest.fixture
def root(tmp_path):
    return write_problem(tmp_path / "mine").parent


def opened(root, data="data"):
    return School.open(Settings(root.parent / data, problems=(root,)))


def submit(school, source, slug="add", language="python"):
    return submissions.submit(school, ME, slug, language, source, wait=120)


def attempts(school):
    return [
        (s.id, s.source, s.verdict)
        for s in submissions.list_submissions(school, ME, "add").submissions
    ]


def pages_answer(school, *more):
    client = create_app(school).test_client()
    for path in ("/", "/problems", "/progress", "/notes", "/api/v1/problems", *more):
        assert client.get(path).status_code == 200, path


def test_editing_or_removing_a_problem_loses_no_attempt(root, tmp_path):
    with opened(root) as school:
        submit(school, solution("a - b"))
        submit(school, solution("a + b"))
        before = attempts(school)
    assert [verdict for *_, verdict in before] == [Verdict.ACCEPTED, Verdict.WRONG_ANSWER]

    edit = edited_metadata('"add"', '"times"') | {"reference.py": "def solve(a, b): return a * b"}
    write_problem(root, edit)
    with opened(root) as school:
        assert attempts(school) == before
        pages_answer(school, "/problems/add")

    shutil.rmtree(root / "add")
    with opened(root) as school:
        pages_answer(school)
        (tmp_path / "record.json").write_bytes(guarded.export_record(school, ME))
    importing = ["import", str(tmp_path / "record.json"), "--data", str(tmp_path / "other")]
    assert "Not installed here: add." in CliRunner().invoke(main, importing).output

    write_problem(root)
    own = ["--problems", str(root)]
    assert CliRunner().invoke(main, importing + own).output == "Nothing new to import.\n"
    CliRunner().invoke(main, ["export", str(tmp_path / "table.csv"), *importing[2:], *own])
    assert '"add","Add","easy","Math","solved",2,' in (tmp_path / "table.csv").read_text()
    for data in ("data", "other"):
        with opened(root, data) as school:
            assert attempts(school) == before
            assert {row.slug: row.status for row in list_problems(school, ME)}["add"] == "solved"


def test_broken_folders_take_nothing_else_down(root, caplog):
    write_problem(root, edited_metadata("abs(a) + abs(b)", "a.size"), "relation")
    write_problem(root, {"reference.py": "raise SystemExit"}, "exits")
    write_problem(root, {"statement.md": "::nonsense", "hints.md": None}, "prose")
    with opened(root) as school:
        (error,) = school.catalog.broken
        assert (error.file.name, error.field) == ("problem.toml", "signature.relations")
        faulted = submit(school, solution("a + b"), "exits")
        assert faulted.verdict is Verdict.JUDGE_ERROR
        assert "reference.py: SystemExit" in caplog.text
        pages_answer(school, "/problems/add")
        assert submit(school, solution("a + b")).verdict is Verdict.ACCEPTED


@pytest.mark.native_only
def test_submitted_code_cannot_read_problems_or_their_cached_answers(root, tmp_path, monkeypatch):
    from judge.sandbox.linux import readable

    # As when the folders lie inside Python's own, which solutions may read.
    usual = readable.python_paths()
    monkeypatch.setattr(readable, "python_paths", lambda: [*usual, tmp_path])
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path / "cache"))
    (root / "linked").symlink_to(write_problem(tmp_path / "elsewhere", slug="linked"))
    cache.folder().mkdir(parents=True)
    folders = [tmp_path, root / "add", tmp_path / "elsewhere" / "linked", cache.folder()]
    for folder in folders:
        Path(folder, "canary").write_text("3")
    with opened(root) as school:
        sources = [solution(f"int(open({str(folder / 'canary')!r}).read())") for folder in folders]
        runs = [school.grader.run(school.problem("add"), "python", s, [[2, 1]]) for s in sources]
    assert [run.verdict for run in runs] == [Verdict.ACCEPTED] + [Verdict.RUNTIME_ERROR] * 3


EVERY_TYPE = """\
title = "Every Type"
difficulty = "easy"
topics = ["Types"]
pattern = "Types"
target_minutes = 1
limits = { case_seconds = 2, total_seconds = 4 }
examples = [{ args = [1, 0.5, true, "a", [[2]]], expected = [[5.0]], explanation = "All." }]

[signature]
method = "mix"
returns = "float[][]"
tolerance = 1e-4
parameters = [
    { name = "n", type = "long", range = [0, 9223372036854775807] },
    { name = "x", type = "float", range = [0, 1] },
    { name = "on", type = "bool" },
    { name = "s", type = "string", lengths = [[0, 9]] },
    { name = "g", type = "long[][]", range = [0, 9999999999], lengths = [[0, 2], [1, 1]] },
]
"""
# Each is off by ERROR. `n % 10` shows that the last digit of a long arrives.
MIXES = {
    "python": """class Solution:
    def mix(self, n, x, on, s, g):
        return [[n % 10 + x * row[0] + on + len(s) + 1 + ERROR] for row in g]""",
    "java": """class Solution {
    public double[][] mix(long n, double x, boolean on, String s, long[][] g) {
        double[][] out = new double[g.length][1];
        for (int i = 0; i < g.length; i++)
            out[i][0] = n % 10 + x * g[i][0] + (on ? 1 : 0) + s.length() + 1 + ERROR;
        return out;
    }
}""",
    "cpp": """class Solution { public:
    vector<vector<double>> mix(long long n, double x, bool on, string s,
                               vector<vector<long long>>& g) {
        vector<vector<double>> out;
        for (auto& row : g) out.push_back({n % 10 + x * row[0] + on + s.size() + 1 + ERROR});
        return out;
    }
};""",
}


def test_every_type_goes_through_a_folder_in_every_language(root, grader):

    cases = [[2**63 - 1, 0.1, False, 'a"b', [[0], [2**33]]], [0, 1, True, "", []]]
    files = {
        "problem.toml": EVERY_TYPE,
        "cases.py": f"def cases(rng): return {cases}",
        "reference.py": "def solve(n, x, on, s, g):\n"
        "    return [[n % 10 + x * v + on + len(s) + 1.0] for (v,) in g]",
    }
    problem = load_problem(write_problem(root, files, "every-type"))
    for language, source in MIXES.items():
        if not (status := grader.status(language)).ready:
            pytest.skip(f"{language}: {status.detail}")
        result = grader.submit(problem, language, source.replace("ERROR", "0.00005"))
        assert (result.verdict, result.passed) == (Verdict.ACCEPTED, 3), (language, result)
    result = grader.submit(problem, "python", MIXES["python"].replace("ERROR", "0.01"))
    assert result.verdict is Verdict.WRONG_ANSWER
