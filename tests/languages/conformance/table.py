"""Every type and shape of call, with the answers that each language must give alike.

The solutions to a row are in the table of that name in python.toml, java.toml and cpp.toml.
"""

from dataclasses import dataclass

from judge.languages.wire import Unfit
from judge.values import (
    CallSequence,
    Function,
    Method,
    Parameter,
    RoundTrip,
    Signature,
    function,
    parse_type,
)


@dataclass(frozen=True)
class Row:
    signature: Signature
    # Each case's arguments, and its answer or the words for what is wrong with that.
    cases: list[tuple[list, object]]


def given(name, kind, within=None):
    return Parameter(name, parse_type(kind, within))


def in_place(name, *parameters, changes=0):
    return Function(Method(name, parameters, changes=changes))


def leftwards(count):
    return [0, *(slot for n in range(1, count) for slot in (n, None))][:-1]


def rightwards(count):
    return [0, *(slot for n in range(1, count) for slot in (None, n))]


def unchanged(*values):
    return [([value], value) for value in values]


PLAIN = {
    "int": [-(2**31), 2**31 - 1],
    "long": [-(2**63), 2**63 - 1],
    "float": [0.1 + 0.2, -1e300, 5e-324, 3.0],
    "bool": [True, False],
    "char": ["a", '"', "\\", " "],
    "string": ["", 'a"\\\n\0],é€😀'],
    "Interval": [[1, 4]],
    "int[]": [[], list(range(-50_000, 50_000))],
    "float[]": [[1e-300, -2.0, 1e22]],
    "bool[]": [[False, True]],
    "String[]": [["", "["]],
    "char[][]": [[["x", "."], []]],
    "List<List<String>>": [[[], ["", "]"], []]],
    "List<List<Integer>>": [[[1], [], [2, 3]]],
    "long[][][]": [[[[1, 2], []], [[-(2**63)]]]],
}
# One class has a method for each type, which returns its argument, so one compilation does for all.
ECHO = CallSequence(
    "Echo",
    tuple(
        Method(f"echo{n}", (given("value", kind),), parse_type(kind))
        for n, kind in enumerate(PLAIN)
    ),
    (1, 9),
)
ECHOES = [
    ([["Echo", *[f"echo{n}"] * len(values)], [[], *([each] for each in values)]], [None, *values])
    for n, values in enumerate(PLAIN.values())
]

LONG = list(range(50_000))
SQUARE = [[2, 4], [1, 3], [2, 4], [1, 3]]
COMPLETE = [[other for other in range(1, 101) if other != n] for n in range(1, 101)]
LOG = CallSequence(
    "Log",
    (Method("add", (given("n", "int"),)), Method("all", (), parse_type("List<Integer>"))),
    (1, 50_000),
    (given("first", "int"), given("rest", "int[]")),
)
CODEC = RoundTrip("Codec", "serialize", "deserialize", given("root", "TreeNode"), "data")

ROWS = {
    "reverse": Row(
        function("reverseList", "ListNode", head="ListNode"),
        [([values], values[::-1]) for values in (LONG, [], [1], [5, 5, -5])],
    ),
    "drop": Row(
        function("dropAllButLast", "ListNode", head="ListNode"),
        [([LONG], LONG[-1:]), ([[1, 2]], [2])],
    ),
    "cycle": Row(
        Function(
            Method(
                "hasCycle",
                (given("head", "ListNode"), given("pos", "cycle", "head")),
                parse_type("bool"),
            )
        ),
        [
            *(([LONG, pos], pos >= 0) for pos in (0, 25_000, -1)),
            ([[1], 0], True),
            ([[], -1], False),
        ],
    ),
    "merge": Row(
        function("mergeKLists", "ListNode", lists="ListNode[]"),
        [
            ([[[1, 4], [], [1, 3]]], [1, 1, 3, 4]),
            ([[]], []),
            ([[[]]], []),
            ([[[n] for n in range(10_000)]], list(range(10_000))),
        ],
    ),
    "split": Row(
        function("split", "ListNode[]", head="ListNode"),
        [([[1, 2, 3]], [[1], [], [2, 3]])],
    ),
    "mirror": Row(
        function("invertTree", "TreeNode", root="TreeNode"),
        [
            ([leftwards(10_000)], rightwards(10_000)),
            ([[1, 2, 3, None, 4]], [1, 3, 2, None, None, 4]),
            ([[]], []),
        ],
    ),
    "ancestor": Row(
        Function(
            Method(
                "lowestCommonAncestor",
                (
                    given("root", "TreeNode"),
                    given("p", "TreeNode", "root"),
                    given("q", "TreeNode", "root"),
                ),
                parse_type("TreeNode", "root"),
            )
        ),
        [([rightwards(100_000), 99_999, 99_998], 99_998), ([[2, 1, 3], 1, 3], 2)],
    ),
    "clone": Row(
        function("cloneGraph", "Node", node="Node"), unchanged(SQUARE, [], [[]], COMPLETE)
    ),
    "fill": Row(
        in_place("fill", given("grid", "char[][]")),
        [([[["1"] * 300] * 300], [["0"] * 300] * 300), ([[["1", "x", "1"]]], [["0", "x", "1"]])],
    ),
    "rotate": Row(
        in_place("secondToEnd", given("by", "int"), given("head", "ListNode"), changes=1),
        [([0, LONG], [0, *LONG[2:], 1]), ([10, [1, 2, 3]], [1, 3, 12])],
    ),
    "log": Row(
        LOG,
        [
            (
                [["Log", "all", "add", "all"], [[7, [8]], [], [9], []]],
                [None, [7, 8], None, [7, 8, 9]],
            ),
            (
                [["Log", *["add"] * 49_999, "all"], [[0, []], *([n] for n in LONG[1:]), []]],
                [*[None] * 50_000, LONG],
            ),
        ],
    ),
    "codec": Row(CODEC, unchanged([1, -2, 3, None, None, 4, 5], [], leftwards(10_000))),
    "codec_with_a_static": Row(CODEC, [([[1, 2]], []), ([[3]], [])]),
    "bits": Row(
        function("reverseBits", "int", n="int"),
        [([43261596], 964176192), ([1], -(2**31)), ([-1], -1)],
    ),
    "groups": Row(
        function("groupByLength", "List<List<String>>", words="String[]"),
        [([["a", "bc", "d"]], [["a", "d"], ["bc"]]), ([[]], [])],
    ),
    "bad_list": Row(
        function("spoil", "ListNode", head="ListNode"),
        [
            (
                [values],
                Unfit(
                    f"a list that loops: the node at index {len(values) - 1} points back to the "
                    "node at index 1"
                ),
            )
            for values in ([7, 7], LONG)
        ],
    ),
    "bad_tree": Row(
        function("spoil", "TreeNode", root="TreeNode", how="int"),
        [
            ([[1, 2, 3], 0], Unfit("a tree in which one node (value 2) is reached twice")),
            ([[1, 2, 3], 1], Unfit("a tree in which one node (value 1) is reached twice")),
            ([[1, 2, 3], 2], [1, 2, 3]),
        ],
    ),
    "bad_graph": Row(
        function("spoil", "Node", node="Node", how="int"),
        [
            ([SQUARE, how], Unfit(words))
            for how, words in enumerate(
                [
                    "a graph that holds an original node (value 1)",
                    "a graph that holds an original node (value 2)",
                    "a graph with a null neighbour",
                    "a graph with two nodes of value 1",
                    "a graph in which no node of value 2 can be reached",
                    "node 2 in place of the copy of node 1",
                ]
            )
        ],
    ),
}
