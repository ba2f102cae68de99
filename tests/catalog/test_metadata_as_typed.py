import pytest

from judge.catalog import ProblemError, load_problem
from tests.support.tiny_problem import METADATA, edited_metadata, write_problem


def test_line_ends_capitals_and_pasted_spaces_change_nothing(tmp_path):
    text = METADATA.replace("easy", "Easy").replace("Math", "Number\xa0theory").replace("\n", "\r")
    problem = load_problem(write_problem(tmp_path, {"problem.toml": text}))
    assert (problem.difficulty, problem.topics) == ("easy", ("Number theory",))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"Add"', '" "', "title: is empty"),
        ('"easy"', '"easy."', "'hard', not 'easy.'"),
        (
            "minutes = 1",
            'minutes = "1"',
            "target_minutes: Input should be a valid integer, not '1'",
        ),
        ('= "Add"', '=\xa0"Add"', r"""column 8): 'title =\xa0"Add"'"""),
    ],
)
def test_a_refusal_shows_what_was_typed(tmp_path, old, new, says):
    with pytest.raises(ProblemError) as refusal:
        load_problem(write_problem(tmp_path, edited_metadata(old, new)))
    assert says in str(refusal.value)
