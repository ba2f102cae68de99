"""C++'s starter code, and its spelling of types, nodes and declarations."""

from textwrap import indent

from judge.values import Method, Signature, ValueType

_TYPES = {
    "int": "int",
    "long": "long long",
    "float": "double",
    "bool": "bool",
    "char": "char",
    "string": "string",
    "void": "void",
    "ListNode": "ListNode*",
    "TreeNode": "TreeNode*",
    "Node": "Node*",
}
# The starter shows the very text that is compiled.
NODES = {
    "ListNode": """\
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
""",
    "TreeNode": """\
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};
""",
    "Node": """\
struct Node {
    int val;
    vector<Node*> neighbors;
    Node(int val = 0, vector<Node*> neighbors = {}) : val(val), neighbors(neighbors) {}
};
""",
}


def starter(signature: Signature) -> str:
    given = "".join(
        indent(f"Already defined:\n{definition}", "// ")
        for name, definition in NODES.items()
        if name in signature.cores
    )
    return given + solution_class(signature, "")


def solution_class(signature: Signature, body: str) -> str:
    members = [
        f"    {declaration(each)} {{\n{_body(each, body)}    }}\n" for each in signature.methods
    ]
    if made := signature.constructor:
        members.insert(0, f"    {constructor(made)} {{\n{_body(made, body)}    }}\n")
    return _class(signature, "\n".join(members))


def outline(signature: Signature) -> str:
    """The class with its declarations alone."""
    members = [declaration(each) for each in signature.methods]
    if signature.constructor:
        members.insert(0, constructor(signature.constructor))
    return _class(signature, "".join(f"    {each};\n" for each in members)).rstrip()


def declaration(method: Method) -> str:
    return f"{spell(method.returns)} {constructor(method)}"


def constructor(method: Method) -> str:
    parameters = ", ".join(
        f"{spell(each.type)}{'&' * bool(each.type.levels)} {each.name}" for each in method.passed
    )
    return f"{method.name}({parameters})"


def spell(kind: ValueType, core: str | None = None) -> str:
    levels = len(kind.levels)
    return "vector<" * levels + (core or _TYPES[kind.core]) + ">" * levels


def _class(signature: Signature, members: str) -> str:
    return f"class {signature.class_name} {{\npublic:\n{members}}};\n"


def _body(method: Method, body: str) -> str:
    note = f"        // Change {method.changed.name} in place.\n" if method.changed else ""
    return f"{note}        {body}\n"
