from judge.cli.report import print_result
from judge.grading import Failure, Result, Verdict


def report(capsys, **lessons):
    failure = Failure("Wrong.", [1, 1], 2, 4, **lessons)
    print_result(Result(Verdict.WRONG_ANSWER, 3, 9, failure=failure), ["x", "y"], "")
    return capsys.readouterr().out


def test_the_first_input_and_the_diagnosis_follow_the_case(capsys):
    plain = report(capsys)
    assert plain.endswith("  Input     x = 1, y = 1\n  Expected  2\n  Got       4\n")
    taught = report(capsys, shrunk_from=[37, -262], diagnosis="It stops early.")
    assert taught == plain + "\n  Shrunk from x = 37, y = -262\n\n  Likely cause: It stops early.\n"


def test_a_large_value_is_shortened_and_says_where_the_rest_is(capsys):
    text = report(capsys, shrunk_from=[[[0] * 100] * 90, ["word"] * 5000])
    assert "(90 x 100; --json has all of it)" in text
    assert "(5,000 items; --json has all of it)" in text
    assert len(text) < 600
