import pytest

from judge.web import create_app
from tests.support.tiny_problem import solution, write_problem


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"statement.md": "::nonsense"}, "statement.md: line 1: ::nonsense"),
        ({"hints.md": None}, "hints.md: missing"),
        ({"reference.py": "def picture(a, b): 1 / 0"}, "reference.py: picture: ZeroDivisionError"),
    ],
)
def test_a_fault_that_shows_only_in_use_is_named_to_the_host_alone(
    open_school, tmp_path, caplog, changes, says
):
    root = write_problem(tmp_path / "mine", changes, "bad").parent
    write_problem(root)
    client = create_app(open_school(problems=(root,))).test_client()
    for path in ("/problems/bad", "/api/v1/problems/bad"):
        answer = client.get(path)
        assert answer.status_code == 500 and "no fault of yours" in answer.text
        assert says not in answer.text and str(tmp_path) not in answer.text
    assert says in caplog.text
    for path in ("/", "/problems", "/problems/add"):
        assert client.get(path).status_code == 200


def test_no_page_or_verdict_shows_a_path_or_an_exception(open_school, tmp_path, caplog):
    root = write_problem(tmp_path / "mine", {"cases.py": "def cases(rng): 1 / 0"}).parent
    write_problem(root, {"problem.toml": "title = "}, "torn")
    (root / "plan.toml").write_text('title = "P"\ndays = 3\n')
    client = create_app(open_school(problems=(root,))).test_client()
    code = {"language": "python", "source": solution("a + b")}
    verdict = client.post("/api/v1/problems/add/submissions?wait=30", json=code)
    assert verdict.json["verdict"] == "judge_error"
    shown = verdict.text + "".join(client.get(path).text for path in ("/problems", "/api/v1/plans"))
    assert "“torn” was left out" in shown and "plan.toml: days" in shown
    assert str(tmp_path) not in shown and "ZeroDivisionError" not in shown
    assert f"{root / 'add' / 'cases.py'}: cases: ZeroDivisionError" in caplog.text
