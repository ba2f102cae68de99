"""What is particular to Java in nodes, classes and round trips."""

import tomllib

import pytest

from judge.catalog.signatures import SignatureTable
from judge.languages.java import JAVA
from judge.languages.wire import Fault, FaultKind, Unfit
from judge.values import function
from tests.support.drivers import replies_of, runtime_of


def declared(text):
    return SignatureTable.model_validate(tomllib.loads(text)).signature


REVERSE = function("reverse", "ListNode", head="ListNode")
COPY = function("copy", "Node", node="Node")
LOG = declared("""
    class = "Log"
    calls = [1, 50_000]
    parameters = [{ name = "first", type = "int", range = [0, 9] }]
    [[methods]]
    method = "add"
    returns = "void"
    parameters = [{ name = "n", type = "int", range = [0, 9] }]
    [[methods]]
    method = "all"
    returns = "List<Integer>"
""")
CODEC = declared("""
    class = "Codec"
    method = "encode"
    returns = "string"
    parameters = [{ name = "list", type = "ListNode", lengths = [[0, 9]], range = [0, 65535] }]
    decoder = { method = "decode", parameter = "data" }
""")

REVERSES = """
    public ListNode reverse(ListNode head) {
        if (head == null || head.next == null) return head;
        ListNode last = reverse(head.next);
        head.next.next = head;
        head.next = null;
        return last;
    }
"""
LOGS = """class %(name)s {
    private final List<Integer> seen = new ArrayList<>();
    public %(name)s(int first) { seen.add(first); }
    public void add(int n) { seen.add(n); }
    public List<Integer> all() { return seen; }
}"""
A_LOG = LOGS % {"name": "Log"}
LOG_CALLS = [["Log", "all", "add", "all"], [[7], [], [8], []]]
ENCODES = """public class Codec {
    public String encode(ListNode list) {
        if (list == null) return null;
        StringBuilder out = new StringBuilder();
        for (; list != null; list = list.next) out.append((char) list.val);
        return out.toString();
    }
    public ListNode decode(String data) {
        if (data == null) return null;
        return new ListNode(data.charAt(0), data.length() > 1 ? decode(data.substring(1)) : null);
    }
}"""


@pytest.fixture
def replies(grader):
    runtime = runtime_of(grader, "java")
    return lambda signature, source, *cases: replies_of(runtime, source, signature, *cases)


@pytest.mark.parametrize(
    ("types", "header"),
    [
        (("List<List<String>>", "String[]"), "List<List<String>> f(String[] x)"),
        (("char", "char[][]"), "char f(char[][] x)"),
        (("List<Character>", "List<int[]>"), "List<Character> f(List<int[]> x)"),
        (("List<Double>", "string[]"), "List<Double> f(List<String> x)"),
        (("ListNode", "ListNode[]"), "ListNode f(ListNode[] x)"),
    ],
)
def test_a_starter_spells_each_level_as_the_signature_does(types, header):
    assert f"    public {header} {{\n" in JAVA.starter(function("f", types[0], x=types[1]))


def test_a_starter_shows_only_the_node_class_that_is_used():
    starter = JAVA.starter(CODEC)
    assert "//     ListNode(int val, ListNode next)" in starter
    assert "TreeNode" not in starter
    assert "public String encode(ListNode list)" in starter
    assert "public ListNode decode(String data)" in starter


def test_a_class_starter_runs_once_its_methods_return(replies):
    source = JAVA.starter(LOG).replace("all() {", "all() { return List.of();")
    assert replies(LOG, source, LOG_CALLS) == [[None, [], None, []]]


@pytest.mark.parametrize(
    "source",
    [
        "class Solution { private static class ListNode { int val; ListNode next; } %s }",
        "class Solution { class ListNode { int val; ListNode next; ListNode(int v, ListNode n) {"
        " val = v; next = n; } } %s }",
        "class Node { String key; } class TreeNode { char letter; } class Pair { int a, b; }"
        "class Solution { Node n; TreeNode t; Pair p; %s }",
    ],
    ids=["nested", "inner", "unrelated namesakes"],
)
def test_a_solution_may_define_node_classes_of_its_own(replies, source):
    got = replies(REVERSE, source % REVERSES, [[1, 2, 3]], [[]])
    assert got == [[3, 2, 1], []]


def test_an_own_graph_node_may_start_without_neighbours(replies):
    source = """
        class Node { int val; ArrayList<Node> neighbors; Node(int val) { this.val = val; } }
        class Solution {
            Map<Node, Node> copies = new HashMap<>();
            public Node copy(Node node) {
                if (node == null || copies.containsKey(node)) return copies.get(node);
                Node copy = new Node(node.val);
                copies.put(node, copy);
                for (Node other : node.neighbors) {
                    if (copy.neighbors == null) copy.neighbors = new ArrayList<>();
                    copy.neighbors.add(copy(other));
                }
                return copy;
            }
        }"""
    assert replies(COPY, source, [[[2], [1]]], [[]], [[[]]]) == [
        [[2], [1]],
        [],
        Unfit("a graph with a node that lacks a value or a list of neighbours"),
    ]


def test_nodes_are_told_apart_by_identity_whatever_their_equals_says(replies):
    source = f"""
        class ListNode {{
            int val; ListNode next;
            public boolean equals(Object other) {{ return true; }}
            public int hashCode() {{ return 0; }}
        }}
        class Solution {{ {REVERSES} }}"""
    assert replies(REVERSE, source, [[5, 5, 5]]) == [[5, 5, 5]]


@pytest.mark.parametrize(
    "source",
    [A_LOG, LOGS % {"name": "Solution"}, f"public class DesignALog {{ {A_LOG} }}"],
    ids=["as asked", "named Solution", "inner"],
)
def test_a_class_is_made_for_each_case_and_a_later_call_changes_no_result(replies, source):
    assert replies(LOG, source, LOG_CALLS, LOG_CALLS) == [[None, [7], None, [7, 8]]] * 2


def test_an_encoded_string_arrives_unit_for_unit_or_null(replies):
    units = [0, 10, 34, 92, 0xDC00, 0xD800, 0xD83D, 0xDE00, 0xFFFF]
    assert replies(CODEC, ENCODES, [units], [[]]) == [units, []]


def test_arrays_and_collections_stand_in_for_each_other(replies):
    source = """class Solution {
        public Set<int[]> pairs(Deque<ListNode> lists, List<char[]> grid) {
            return Set.of(new int[] {lists.getLast().next.val, grid.get(1)[0] - 'a'});
        }
    }"""
    signature = function("pairs", "List<List<Integer>>", lists="ListNode[]", grid="char[][]")
    assert replies(signature, source, [[[1], [2, 3]], [["a"], ["e"]]]) == [[[3, 4]]]


@pytest.mark.parametrize(
    ("signature", "source", "header"),
    [
        (LOG, A_LOG.replace("(int first) { seen.add(first); }", "() {}"), "public Log(int first)"),
        (LOG, A_LOG.replace("add(int n) { seen.add(n); }", "add() {}"), "public void add(int n)"),
        (LOG, LOGS % {"name": "Diary"}, "Rename class Diary to Log"),
        (
            REVERSE,
            "class Solution { public int[] reverse(ListNode head) { return null; } }",
            "public ListNode reverse(ListNode head)",
        ),
    ],
    ids=["constructor", "method", "class", "returns"],
)
def test_a_misfit_is_shown_what_to_write(replies, signature, source, header):
    (fault,) = replies(signature, source)
    assert isinstance(fault, Fault)
    assert fault.kind is FaultKind.COMPILE
    assert header in fault.message
