import json
import re

from judge.authoring.mutants import check_mutants
from judge.authoring.mutants.edits import mutants_of
from judge.catalog import load_problem

# In each of these the largest number comes last, or ties.
RISING = "def cases(rng):\n    yield from ([[n, n + 1]] for n in range(-60, 60))\n"
WRITTEN_ONLY = ("[[examples]]", "[suite]\nderive = false\n\n[[examples]]")
SIZES = """\
LABEL, SMALLEST, LARGEST = "n", 1, 8
def size(nums):
    return len(nums)
def of_size(rng, size):
    return [[rng.randint(-9, 9) for _ in range(size)]]
"""


def accepted(body):
    return f"class Solution:\n    def largest(self, nums):\n        {body}\n"


def with_thin_suite(lean, body):
    edits = {"problem.toml": WRITTEN_ONLY, "cases.py": RISING, "sizes.py": SIZES}
    return lean(edits | {"solutions/accepted/sorting.py": accepted(body)})


def test_a_gap_is_shown_by_an_input_and_closed_by_adding_it(problems, lean):
    folder = with_thin_suite(lean, "return max(nums[0], *nums[1:], nums[0])")
    said = problems("check", folder, "--mutants", exits=1)
    assert re.search(r"one_pass.py, with line 3: `0` as `1`, passes the suite", said)
    lacking = [json.loads(each) for each in re.findall(r"wrong on: nums = (\[.*\])", said)]
    assert lacking and len(lacking) == len(set(map(tuple, lacking)))
    (folder / "cases.py").write_text(f"{RISING}    yield from ([nums] for nums in {lacking})\n")
    assert " 0 failed" in problems("check", folder, "--mutants")


def test_a_solution_that_is_wrong_outside_the_suite_is_blamed_itself(lean, grader):
    problem = load_problem(with_thin_suite(lean, "return max(nums[:3])"))
    last = list(check_mutants(problem, grader))[-1]
    assert not last.ok and "sorting.py and the reference differ on nums = [" in last.text


def test_endless_and_harmless_mutants_are_no_gaps(lean, grader):
    body = "while len(nums) > 1:\n            nums.remove(min(nums))\n        return nums[0]"
    problem = load_problem(lean({"solutions/accepted/sorting.py": accepted(body)}))
    findings = list(check_mutants(problem, grader))
    assert all(finding.ok for finding in findings)
    assert "sorting.py: of 8 mutants, 6 fail the suite; 2 are right" in findings[-1].text


def test_mutants_differ_and_compile():
    source = (
        "def f(t, n):\n    for i in range(n):\n        if t.left and i < 3:\n            n += 1\n"
    )
    mutants = list(mutants_of("python", source))
    assert len({mutant.source for mutant in mutants}) == len(mutants)
    for mutant in mutants:
        compile(mutant.source, mutant.change, "exec")
    assert {
        "line 2: `range(n)` as `range(n - 1)`",
        "line 3: `t.left` as `t.right`",
        "line 3: `t.left and i < 3` as `t.left`",
        "line 3: `i < 3` as `i <= 3`",
        "line 4: `n += 1` as `n = 1`",
        "line 4: `n += 1` as `pass`",
    } <= {mutant.change for mutant in mutants}


def test_compiled_languages_have_their_wide_integers_narrowed():
    assert [m.source for m in mutants_of("cpp", "long long a; int along;")] == ["int a; int along;"]
    assert list(mutants_of("java", "int longest;")) == []
