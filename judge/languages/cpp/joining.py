"""The header that joins the prelude to one signature. prelude/calls.hpp says what it must hold."""

import re

from judge.languages.cpp.starter import NODES, spell
from judge.values import Method, Signature, ValueType

# These exist in every problem, as on LeetCode. `Node` is too common a name for that.
_EVERYWHERE = {"ListNode", "TreeNode"}
_TAGS = {
    "ListNode": "Nodes<Shape::LIST>",
    "TreeNode": "Nodes<Shape::TREE>",
    "Node": "Nodes<Shape::GRAPH>",
    "member": "Member<{within}>",
    "cycle": "Cycle<{within}>",
    "encoded": "Encoded",
}
_CLASH = re.compile(
    r"^solution\.cpp:[\d:]+ error: (?=.*(?:redefinition|conflict|redeclared|not a template))"
    rf".*?\b({'|'.join(NODES)})\b",
    re.M,
)
_CALL = """\
struct {label} {{
    static constexpr const char* name = "{name}";
    static constexpr int changes = {changes};
    using Wires = Types<{wires}>;
    using Usual = Types<{usual}>;
    using Answer = {answer};
    template <class S> using Declared = decltype(parameters(&S::{name}));
    template <class S, class... A>
    auto operator()(S& s, A&... a) -> decltype(s.{name}(a...)) {{ return s.{name}(a...); }}
    template <Unfit why> static void refuse() {{
        static_assert(why != Unfit::PARAMETERS, "knightschool:parameters:{name}");
        static_assert(why != Unfit::RESULT, "knightschool:result:{name}");
    }}
}};
"""


def header(signature: Signature, own_nodes: frozenset[str]) -> str:
    """`own_nodes` are the node classes that the solution defines for itself."""
    defined = (_EVERYWHERE | signature.cores) - own_nodes
    nodes = "".join(
        definition if name in defined else f"struct {name};\n" * (name in signature.cores)
        for name, definition in NODES.items()
    )
    calls = {f"Call{n}": method for n, method in enumerate(signature.methods)}
    labels = ", ".join(["Constructor" if signature.scripted else "void", *calls])
    if signature.scripted:
        calls["Constructor"] = signature.constructor or Method(signature.class_name, ())
    return (
        f"{nodes}class {signature.class_name};\nnamespace knightschool {{\n"
        + "".join(_call(label, method) for label, method in calls.items())
        + f"void answer_case() {{ answer<::{signature.class_name}, {labels}>(); }}\n}}\n"
    )


def redefined_nodes(said: str) -> frozenset[str]:
    """The node classes that clashed with ours. Only the compiler can tell, because of `#if`."""
    return frozenset(_CLASH.findall(said))


def _call(label: str, method: Method) -> str:
    outlined = zip(method.parameters, method.outline()["parameters"], strict=True)
    changed = method.changed
    return _CALL.format(
        label=label,
        name=method.name,
        changes=method.passed.index(changed) if changed else -1,
        wires=", ".join(_wire(each.type, outline["within"]) for each, outline in outlined),
        usual=", ".join(spell(each.type) for each in method.passed),
        answer=_wire(changed.type if changed else method.returns, -1),
    )


def _wire(kind: ValueType, within: int | None) -> str:
    return spell(kind, _TAGS.get(kind.wire.rstrip("[]"), "").format(within=within))
