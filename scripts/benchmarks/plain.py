"""plain.py NODES SOLUTION OUTLINE < CASES: calls a solution on each case, with no judge.

It builds the nodes and makes the calls, and neither writes an answer down nor compares it.
"""

import json
import sys

# Importing `typing` would slow the script that the judge is held against.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def main() -> None:
    names: dict[str, Any] = {}
    for file in sys.argv[1:3]:
        with open(file, encoding="utf-8") as source:
            exec(compile(source.read(), file, "exec"), names)
    outline = json.loads(sys.argv[3])
    solution, (first, *rest) = names[outline["class"]], outline["methods"]

    def built(value: "Any", kind: str, made: list["Any"]) -> "Any":
        if kind in names["BUILDERS"]:
            made[:] = names["BUILDERS"][kind](value, names[kind])
            return made[0] if made else None
        if kind == "member":
            return next(node for node in made if node.val == value)
        if kind == "cycle" and value >= 0:
            made[-1].next = made[value]
        return [built(item, "ListNode", made) for item in value] if kind == "ListNode[]" else value

    kinds = [each["type"] for each in first["parameters"]]
    for args in map(json.loads, sys.stdin):
        if outline["scripted"] and first["returns"] != "encoded":
            instance = solution(*args[1][0])
            for name, given in zip(args[0][1:], args[1][1:], strict=True):
                getattr(instance, name)(*given)
            continue
        made: list[Any] = []
        given = [built(value, kind, made) for value, kind in zip(args, kinds, strict=True)]
        answer = getattr(solution(), first["name"])(*given[: len(given) - kinds.count("cycle")])
        for decoder in rest:
            getattr(solution(), decoder["name"])(answer)


sys.setrecursionlimit(10**6)
main()
