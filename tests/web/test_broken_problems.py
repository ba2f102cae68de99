import pytest

from judge.web import create_app
from tests.support.tiny_problem import write_problem


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"statement.md": "::nonsense"}, "statement.md: line 1: ::nonsense"),
        ({"hints.md": None}, "hints.md: missing"),
        ({"reference.py": "def picture(a, b): 1 / 0"}, "reference.py: picture: ZeroDivisionError"),
    ],
)
def test_a_fault_that_shows_only_in_use_is_named(open_school, tmp_path, changes, says):
    root = write_problem(tmp_path / "mine", changes, "bad").parent
    write_problem(root)
    client = create_app(open_school(problems=(root,))).test_client()
    for path in ("/problems/bad", "/api/v1/problems/bad"):
        answer = client.get(path)
        assert answer.status_code == 500 and says in answer.text
    for path in ("/", "/problems", "/problems/add"):
        assert client.get(path).status_code == 200
