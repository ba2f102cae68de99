"""Each fault of a problem in the lean format is found, and blamed on its file and field."""

import pytest

from judge.authoring.checks import check_problem
from judge.catalog import ProblemError, load_problem

TOML, MISTAKES = "problem.toml", "mistakes.toml"
BEST, FIRST = "solutions/accepted/one_pass.py", "solutions/accepted/sorting.py"
SIGNATURE = 'returns = "int"'
VALID = (SIGNATURE, f'{SIGNATURE}\nvalid = "It is one of the examples"')
SECOND = 'old = "in nums:"\nnew = "in nums[:-1]:"'

FAULTS = [
    ({TOML: ('"int[]"', '"integer[]"')}, "problem.toml: signature.parameters[0]"),
    ({TOML: (", range = [-1000, 1000]", "")}, "problem.toml: signature.parameters[0]"),
    ({TOML: ("[3, 9, 4]", "[3, 9, 4000]")}, "problem.toml: examples[0].input: "),
    ({TOML: ("[-7, -2]", "[-7, -2")}, "problem.toml: edge_cases[0].input: A closing ]"),
    ({TOML: ('output = "9"', 'output = "[9]"')}, "problem.toml: examples[0].output: "),
    ({TOML: ('output = "9"', 'output = "4"')}, "Example 1 in problem.toml states 4"),
    ({TOML: ("topics", 'reference = "best"\ntopics')}, "problem.toml: reference: must be one of"),
    ({TOML: ("topics", 'independent = "one_pass"\ntopics')}, "problem.toml: independent: "),
    ({TOML: (SIGNATURE, f'{SIGNATURE}\nrelations = ["k > 1"]')}, "signature.relations[0]: "),
    ({TOML: VALID}, "cases.py: valid: this function is missing"),
    (
        {TOML: VALID, "cases.py": "def valid(nums):\n    return nums in ([3, 9, 4], [-7, -2])"},
        "cases.py: repair: no generated input",
    ),
    ({"cases.py": "def cases(rng):\n    yield [[]]"}, "cases.py: cases: [[]]: "),
    ({"cases.py": "def of_size(rng, size):\n    return [[]]"}, "cases.py: of_size: [[]]: "),
    (
        {"cases.py": "import os\ndef cases(rng):\n    yield [list(os.urandom(20))]"},
        "cases.py is not repeatable",
    ),
    ({BEST: None}, "one_pass.py: missing"),
    ({BEST: ("return best", "return nums[1]")}, "one_pass.py: solve on [[0]]: IndexError"),
    ({FIRST: ("[-1]", "[0]")}, "sorting and the reference differ"),
    ({MISTAKES: None}, "or mistakes.toml a mistake"),
    ({MISTAKES: ('"one_pass"', '"two_pass"')}, "mistakes.toml: mistakes[0].of: "),
    ({MISTAKES: ('"in nums:"', '"best"')}, "mistakes.toml: mistakes[1].old: must occur once"),
    ({MISTAKES: ('new = "best = 0"\n', "")}, "mistakes.toml: mistakes[0]: needs both old and new"),
    ({MISTAKES: ("skips_the_last", "starts_at_zero")}, "mistakes.toml: mistakes[1]: its name"),
    ({MISTAKES: ("nums[:-1]", "nums[1:]")}, "mistakes.toml: skips_the_last gives no wrong answer"),
    ({MISTAKES: (SECOND, f'{SECOND}\nfails_on = "[]"')}, "mistakes.toml: mistakes[1].fails_on: "),
    ({MISTAKES: (SECOND, f'{SECOND}\nfails_on = "[2, 1]"')}, "which is its fails_on"),
    ({MISTAKES: ("nums[:-1]", "nums[:-1")}, "mistakes.toml: skips_the_last answers no small case"),
    ({MISTAKES: ("nums[:-1]", "numbs")}, "skips_the_last answers no small case: it does not"),
    ({MISTAKES: ("nums[:-1]", "[0, *nums]")}, "answers every probe as starts_at_zero does"),
    (
        {MISTAKES: (SECOND, f'{SECOND}\nverdict = "runtime_error"')},
        "mistake skips_the_last: should earn runtime error, but earned wrong answer",
    ),
]


def failures(folder, grader):
    try:
        findings = check_problem(load_problem(folder), grader)
        yield from (finding.text for finding in findings if not finding.ok)
    except ProblemError as error:
        yield str(error)


@pytest.mark.parametrize(("edits", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_each_fault_is_found(lean, grader, edits, message):
    found = []
    for text in failures(lean(edits), grader):
        if message in text:
            return
        found.append(text)
    pytest.fail(f"found only {found}")
