"""What is particular to C++ in nodes, classes and round trips: pointers, bytes and leaks."""

from functools import partial

import pytest

from judge.languages import LANGUAGES
from judge.sandbox import Stopped
from judge.values import CallSequence, Function, Method, Parameter, RoundTrip, function, parse_type
from tests.support.drivers import replies_of


def given(name, kind, within=None):
    return Parameter(name, parse_type(kind, within))


LIST = function("f", "ListNode", head="ListNode", how="int")
TREE = function("f", "TreeNode", root="TreeNode")
GRAPH = function("f", "Node", node="Node")
NUMBER = function("f", "int", n="int")
COUNTER = CallSequence(
    "Counter",
    (Method("add", (given("n", "int"),)), Method("total", (), parse_type("int"))),
    (1, 9),
    (given("start", "int[]"),),
)


def solution(members, above=""):
    return f"{above}\nclass Solution {{\npublic:\n{members}\n}};"


@pytest.fixture
def replies(runtime):
    return partial(replies_of, runtime)


def test_pointers_that_lead_to_no_node_are_described(replies):
    source = solution("""ListNode spare;
    ListNode* f(ListNode* head, int how) {
        ListNode dummy(0, head), *volatile first = &dummy;
        if (how == 0) return first;
        if (how == 1) delete head->next;
        if (how == 2) head->next = (ListNode*) 0x7008;
        if (how == 3) { first = head->next; free(head); spare.next = first; return &spare; }
        return head;
    }""")
    local, freed, wild, fine = replies(source, LIST, *([[1, 2], how] for how in range(4)))
    assert "points to a local variable" in local.text
    assert freed.text == "a list with a node that was already freed"
    assert "never set" in wild.text
    assert fine == [0, 2]


def test_returning_the_address_of_a_dummy_is_refused(replies):
    source = solution("ListNode* f(ListNode* head, int) { ListNode dummy; return &dummy; }")
    assert replies(source, LIST)[0].message.startswith("Line 4: dummy is a local variable")


@pytest.mark.parametrize(
    "above",
    [
        "struct TreeNode { long val; TreeNode *right, *left; };",
        "#ifdef LOCAL\nstruct TreeNode {};\n#endif\nstruct Node { Node* children[26]; };",
        "template <class T> struct ListNode { T key; };",
    ],
)
def test_own_classes_and_unrelated_namesakes(replies, above):
    method = """TreeNode* f(TreeNode* const& root, int depth = 0) {
        if (root) { swap(root->left, root->right); f(root->left); f(root->right); }
        return root;
    }"""
    assert replies(solution(method, above), TREE, [[1, 2]], [[]]) == [[1, None, 2], []]


def test_the_starters_node_can_be_uncommented(replies):
    source = LANGUAGES["cpp"].starter(GRAPH).split("\n", 1)[1].replace("// ", "")
    source = source.replace("node) {", "node) { return new Node(1, {node->neighbors[0]});")
    [answer] = replies(source, GRAPH, [[[2], [1]]])
    assert answer.text == "a graph that holds an original node (value 2)"


def test_references_may_come_before_the_argument_that_they_point_into(replies):
    parameters = (
        *(given("pos", "cycle", "head"), given("p", "TreeNode", "root")),
        *(given("head", "ListNode"), given("root", "TreeNode"), given("lists", "ListNode[]")),
    )
    source = solution("""void f(TreeNode* p, ListNode* head, TreeNode* root, vector<ListNode*>& l) {
        l[1] = new ListNode(p == root->right, new ListNode(head->next->next == head));
    }""")
    signature = Function(Method("f", parameters, changes=4))
    assert replies(source, signature, [0, 3, [5, 6], [1, 2, 3], [[7], []]]) == [[[7], [1, 1]]]


def test_any_bytes_reach_the_decoder(replies):
    source = """struct Codec {
        string pack(int n) { string s; while (n--) s += char(n); return s + "é"; }
        int unpack(const string& s) { return s == pack(s.size() - 2) ? s.size() - 2 : -1; }
    };"""
    signature = RoundTrip("Codec", "pack", "unpack", given("n", "int"), "s")
    assert replies(source, signature, [0], [256]) == [0, 256]


def test_leaks_do_not_pile_up_from_case_to_case(replies):
    source = solution("""int f(int n) {
        if (n < 0) exit(75);
        return (new vector<char>(10 << 20, n))->back();
    }""")
    assert replies(source, NUMBER, *([n] for n in range(20)), memory_mb=96) == list(range(20))
    with pytest.raises(Stopped) as stop:
        replies(source, NUMBER, [1], [-1])
    assert stop.value.exit.status == 75


@pytest.mark.parametrize(
    ("source", "signature", "shown"),
    [
        ("int x;", COUNTER, "public:\n    Counter(vector<int>& start);\n    void add(int n);"),
        ("struct Counter { Counter() {} };", COUNTER, "as:\n    Counter(vector<int>& start)"),
        (
            "struct Counter { Counter(vector<int>) {} void add(int) {} };",
            COUNTER,
            "no method named total. Declare it as:\n    int total()",
        ),
        (
            solution("TreeNode* g(TreeNode* t) { if (t) { ffs(1); } return t; }"),
            TREE,
            "Did you mean to give g that name?",
        ),
        (solution("int f(TreeNode*) { return 1; }"), TREE, "as:\n    TreeNode* f(TreeNode* root)"),
        (
            solution("Node* f(Node* n) { return n; }", "struct Node { int data; };"),
            GRAPH,
            "Your own Node needs these public fields",
        ),
    ],
)
def test_a_class_that_does_not_fit_is_shown_the_declaration(replies, source, signature, shown):
    assert shown in replies(source, signature)[0].message
