"""All that teaches, on each shape of call, in the real sandbox and with no code of the author's."""

import pytest

from judge.catalog import InputError
from judge.grading import Progress, Verdict
from judge.grading.compare import compare
from judge.grading.stress import Budget, stress
from tests.support.shapes import SAYS, SHAPES, write_shapes

BRIEF = Budget(usual=0, small=0, every=0, ladder=120)
every_shape = pytest.mark.parametrize("slug", SHAPES)

# The size of the smallest input that shows each shape's mistake, and part of what is said of it.
SMALLEST = {
    "list": (2, "your code returned [1]. Your answer first differs at [0]."),
    "cycle": (2, "Expected false, but your code returned true."),
    "tree": (3, "is missing, but should be 3."),
    "within": (3, "Expected -1, but your code returned 0."),
    "graph": (4, "no node of value 3 can be reached"),
    "in-place": (4, "Change matrix itself"),
    "class": (5, "Call 5, has("),
    "round-trip": (1, 'your code decoded ["?"]'),
    "any-order": (2, "Any order is fine, but your answer lacks"),
    "grid": (5, "Expected 1, but your code returned 0."),
    "edges": (7, "Expected true, but your code returned false."),
}


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    return write_shapes(tmp_path_factory.mktemp("shapes"))


@every_shape
def test_a_typed_case_runs(grader, shapes, slug):
    problem = shapes.get(slug)
    args = problem.read_input(f"Input: {SHAPES[slug].input}\nOutput: {SHAPES[slug].output}")
    (case,) = grader.run(problem, "python", SHAPES[slug].right, [args]).cases
    assert case.verdict is Verdict.ACCEPTED
    assert problem.accepts(args, problem.examples[0].expected, case.got)


@pytest.mark.parametrize(
    ("slug", "typed", "words"),
    [
        ("list", "[1,null]", "head[1] must be an integer, not null."),
        ("cycle", "[1,2]", "Expected 2 values (head, pos), but got 1."),
        ("cycle", "[1,2]\n2", "pos = 2 breaks the constraint “pos is an index in head, or −1”."),
        ("tree", "[null]", "an empty tree is written []"),
        ("tree", "[1,null,null,2]", "root[3] has no parent"),
        ("tree", "[1,null,5000]", "a value in root = 5000 breaks"),
        ("within", "[2,1,3]\n5", "p = 5 breaks the constraint “p is a node of root”."),
        ("within", "[2,1,5,null,3] 1", "root is a binary search tree"),
        ("graph", "[[1],[0]]", "node[1] must name nodes from 1 to 2"),
        ("graph", "[[2],[]]", "each edge listed at both its ends"),
        ("graph", "[[],[]]", "node is connected"),
        ("in-place", "[[1,2]]", "matrix is square"),
        ("class", '["Words","add"]', "Expected 2 values (calls, arguments), but got 1."),
        ("class", '["add"] [["a"]]', 'calls must start with "Words".'),
        ("class", '["Words","add"] [[]]', "calls has 2 items, and arguments has 1."),
        ("class", '["Words","Add"] [[],["a"]]', 'calls[1] must be one of add, has, not "Add".'),
        ("class", '["Words","add"] [[],[1]]', "In call 1, add: word must be a string"),
        ("class", '["Words","add"] [[],["A"]]', 'In a call of add, word = "A" breaks'),
        ("round-trip", '["Ā"]', 'strs[0] = "Ā" breaks'),
        ("grid", "[[1,0]]", "grid[0][0] must be one character in quotes, not 1."),
        ("grid", '[["1"],["1","0"]]', "grid has rows of one length"),
        ("edges", "2 [[0,2]]", "edges[0][1] = 2 breaks the constraint 0 ≤ edges[i][j] < n."),
        ("edges", "2 [[0]]", "edges[0] must be a pair of nodes"),
        ("edges", "2 [[0,1],[0,1]]", "edges has no edge twice"),
    ],
)
def test_a_bad_case_is_refused_with_its_cause(shapes, slug, typed, words):
    with pytest.raises(InputError) as refused:
        shapes.get(slug).read_input(typed)
    assert words in str(refused.value)


@every_shape
def test_a_mistake_is_shown_on_the_smallest_input_and_named(unhurried_grader, shapes, slug):
    problem, (size, words) = shapes.get(slug), SMALLEST[slug]
    result = unhurried_grader.submit(problem, "python", SHAPES[slug].wrong)
    assert result.verdict is Verdict.WRONG_ANSWER
    assert problem.sizes.of(result.failure.args) == size
    assert words in result.failure.message
    assert result.failure.diagnosis == SAYS


def test_a_large_tree_shrinks_to_the_nodes_that_matter(unhurried_grader, shapes):
    source = SHAPES["tree"].right.replace(
        "if root:",
        "if root and not (root.left and root.left.right and 300 < root.left.right.val < 900):",
    )
    failure = unhurried_grader.submit(shapes.get("tree"), "python", source).failure
    assert len(failure.shrunk_from[0]) > 5
    assert failure.args == [[0, 0, None, None, 301]]


@pytest.mark.parametrize(("slug", "shown"), [("list", [[1, 2]]), ("cycle", [[0, 0], -1])])
def test_nodes_are_numbered_unless_the_failure_needs_them_equal(
    unhurried_grader, shapes, slug, shown
):
    result = unhurried_grader.submit(shapes.get(slug), "python", SHAPES[slug].wrong)
    assert result.failure.args == shown


def test_order_changes_neither_the_verdict_nor_the_diagnosis(unhurried_grader, shapes):
    def judged(source):
        backwards = source.replace("in nums", "in nums[::-1]")
        return unhurried_grader.submit(shapes.get("any-order"), "python", backwards)

    assert judged(SHAPES["any-order"].right).verdict is Verdict.ACCEPTED
    assert judged(SHAPES["any-order"].wrong).failure.diagnosis == SAYS


@every_shape
def test_stress_and_compare_reach_the_largest_size(grader, shapes, slug):
    problem, shape = shapes.get(slug), SHAPES[slug]
    passed = stress(grader, problem, "python", shape.right, budget=BRIEF)
    assert (passed.verdict, passed.largest_size) == (Verdict.ACCEPTED, problem.sizes.largest)
    failed = stress(grader, problem, "python", shape.wrong)
    assert failed.verdict is Verdict.WRONG_ANSWER
    compared = compare(grader, problem, "python", shape.right, Progress())
    for curve in (compared.yours, *compared.approaches):
        assert curve.points[-1].size == problem.sizes.largest
