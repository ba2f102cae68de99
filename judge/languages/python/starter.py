"""Python's starter code."""

from judge.values import Method, Signature, ValueType

_TYPES = {
    "int": "int",
    "long": "int",
    "float": "float",
    "bool": "bool",
    "char": "str",
    "string": "str",
    "void": "None",
    "ListNode": "Optional[ListNode]",
    "TreeNode": "Optional[TreeNode]",
    "Node": "Optional[Node]",
}
_NODES = {
    "ListNode": ("val=0, next=None", "val = val", "next = next"),
    "TreeNode": ("val=0, left=None, right=None", "val = val", "left = left", "right = right"),
    "Node": ("val=0, neighbors=None", "val = val", "neighbors = neighbors or []"),
}


def starter(signature: Signature) -> str:
    given = "".join(_definition(name) for name in _NODES if name in signature.cores)
    return given + solution_class(signature, "pass")


def solution_class(signature: Signature, body: str, constructor_returns: str = "") -> str:
    methods = [
        _method(each.name, each, f" -> {_spell(each.returns)}", body) for each in signature.methods
    ]
    if signature.constructor:
        methods.insert(0, _method("__init__", signature.constructor, constructor_returns, body))
    return f"class {signature.class_name}:\n" + "\n".join(methods)


def _definition(name: str) -> str:
    parameters, *fields = _NODES[name]
    body = "".join(f"#         self.{field}\n" for field in fields)
    return f"# Already defined:\n# class {name}:\n#     def __init__(self, {parameters}):\n{body}"


def _method(name: str, method: Method, returns: str, body: str) -> str:
    parameters = "".join(f", {each.name}: {_spell(each.type)}" for each in method.passed)
    note = f"        # Change {method.changed.name} in place.\n" if method.changed else ""
    return f"    def {name}(self{parameters}){returns}:\n{note}        {body}\n"


def _spell(kind: ValueType) -> str:
    return "List[" * len(kind.levels) + _TYPES[kind.core] + "]" * len(kind.levels)
