"""Java's starter code, and what its driver is told of a signature."""

from judge.values import Method, Signature, ValueType

_TYPES = {"float": "double", "bool": "boolean", "string": "String"}
_BOXES = {
    "int": "Integer",
    "long": "Long",
    "double": "Double",
    "boolean": "Boolean",
    "char": "Character",
}
NODES = {
    "ListNode": ("ListNode next",),
    "TreeNode": ("TreeNode left", "TreeNode right"),
    "Node": ("List<Node> neighbors",),
}


def starter(signature: Signature) -> str:
    given = "".join(_definition(name) for name in NODES if name in signature.cores)
    return given + solution_class(signature, "")


def solution_class(signature: Signature, body: str) -> str:
    methods = [*filter(None, [signature.constructor]), *signature.methods]
    members = "\n".join(
        f"    {header(signature, each)} {{\n        {body}\n    }}\n" for each in methods
    )
    return f"class {signature.class_name} {{\n{members}}}\n"


def outline(signature: Signature) -> list[object]:
    """`Signature.outline()` without objects, which the driver's JSON lacks, and with headers."""

    def fields(method: Method) -> list[object]:
        each = method.outline()
        types = [parameter["type"] for parameter in each["parameters"]]
        within = [-1 if p["within"] is None else p["within"] for p in each["parameters"]]
        changes = -1 if method.changes is None else method.changes
        return [method.name, types, within, changes, each["returns"], header(signature, method)]

    constructor = signature.constructor or Method(signature.class_name, ())
    return [signature.scripted, fields(constructor), [*map(fields, signature.methods)]]


def _definition(name: str) -> str:
    fields = ("int val", *NODES[name])
    made_from = ("", fields[0], ", ".join(fields))
    lines = [f"{field};" for field in fields] + [f"{name}({each}) {{ ... }}" for each in made_from]
    body = "".join(f"//     {line}\n" for line in lines)
    return f"// Already defined:\n// class {name} {{\n{body}// }}\n"


def header(signature: Signature, method: Method) -> str:
    parameters = ", ".join(f"{_spell(each.type)} {each.name}" for each in method.passed)
    returns = "" if method.name == signature.class_name else f"{_spell(method.returns)} "
    return f"public {returns}{method.name}({parameters})"


def _spell(kind: ValueType) -> str:
    name = _TYPES.get(kind.core, kind.core)
    for is_list in reversed(kind.levels):
        name = f"List<{_BOXES.get(name, name)}>" if is_list else f"{name}[]"
    return name
