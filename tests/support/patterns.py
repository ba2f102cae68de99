"""Finds every regular expression in the product, and the texts that could make one slow."""

import ast
import importlib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from re import _parser
from re._constants import ASSERT, ASSERT_NOT, AT, ATOMIC_GROUP, BRANCH, GROUPREF, SUBPATTERN

from tests.support.backtracking import REPEATS, single

ROOT = Path(__file__).parents[2]
# Where each function of `re` takes its flags.
_FLAGS_AT = {"compile": 1, "split": 3, "sub": 4, "subn": 4} | dict.fromkeys(
    ("match", "fullmatch", "search", "findall", "finditer"), 2
)
_ANCHORED = ("fullmatch", "match")
_JAVASCRIPT = re.compile(
    r"(?:[(=,!?:]|&&|\|\||=>|return) ?/(?![/*])((?:\\.|\[(?:\\.|[^\]\\\n])*]|[^/\\\n[])+)/([a-z]*)"
)


@dataclass(frozen=True)
class Use:
    """`method` is match, fullmatch, search or finditer, which stands for all that scan on."""

    file: str
    line: int
    pattern: re.Pattern[str]
    method: str

    def spans(self, text):
        found = getattr(self.pattern, self.method)(text)
        matches = found if self.method == "finditer" else filter(None, [found])
        return [match.span() for match in matches if match[0]]


def uses():
    for path in sorted((ROOT / "judge").rglob("*.py")):
        yield from python_uses(path.relative_to(ROOT).as_posix(), path.read_text("utf-8"))
    for path in sorted([*(ROOT / "static/js").rglob("*.js"), *ROOT.glob("scripts/editor/*.js")]):
        if path.name != "build.js":
            yield from javascript_uses(path.relative_to(ROOT).as_posix(), path.read_text("utf-8"))


def python_uses(file, source):
    assert not re.search(r"^\s*(from re import|import re as)", source, re.M), f"{file}: import re"
    if not re.search(r"\bre\.", source):
        return
    nodes = list(ast.walk(ast.parse(source)))
    for call in nodes:
        match call:
            case ast.Call(ast.Attribute(ast.Name("re"), function)) if function in _FLAGS_AT:
                flags = call.args[_FLAGS_AT[function] :]
                flags += [each.value for each in call.keywords if each.arg == "flags"]
                text, *flags = (_value(each, file, nodes) for each in [call.args[0], *flags])
                text = text.decode("latin-1") if isinstance(text, bytes) else text
                for method in _methods(call, nodes):
                    yield Use(file, call.lineno, re.compile(text, *flags), method)


def javascript_uses(file, source):
    for number, line in enumerate(source.split("\n"), 1):
        assert "RegExp(" not in line, f"{file}:{number}: only a literal pattern can be checked"
        for text, letters in _JAVASCRIPT.findall(line):
            flags = "".join(f"(?{letter})" for letter in letters if letter in "ims")
            text = text.replace(r"\p{L}", r"\w").replace(r"\p{N}", r"\d")
            yield Use(file, number, re.compile(flags + text), "finditer")


def _value(node, file, nodes):
    """A name that only exists at run time has the literal assigned to it, or else is a word."""
    names = defaultdict(lambda: "word", re=re)
    wanted = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - {"re"}
    if wanted:
        for each in nodes:
            match each:
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    pairs = zip(targets, values, strict=False)
                case ast.Assign([target], value):
                    pairs = [(target, value)]
                case _:
                    continue
            names |= {ast.unparse(t): v.value for t, v in pairs if isinstance(v, ast.Constant)}
        module = importlib.import_module(file.removesuffix(".py").replace("/", "."))
        names |= module.__builtins__ | vars(module)
    return eval(ast.unparse(node), {}, names)


def _methods(call, nodes):
    """A compiled pattern that is handed on, or that other modules can use, may be scanned with."""
    called = {call.func.attr}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if value is call and called == {"compile"}:
                reads = [n for n in nodes if isinstance(n, ast.Name) and n.id == name]
                on = [n.attr for n in nodes if isinstance(n, ast.Attribute) and n.value in reads]
                if name.startswith("_") and len(on) == len(reads) - 1:
                    called = set(on) - {"pattern"}
    return sorted({each if each in (*_ANCHORED, "search") else "finditer" for each in called})


def runs(pattern):
    """Texts as (start, part to repeat, end): for each loop, the way to it and what it takes."""
    tree = _parser.parse(pattern.pattern, pattern.flags)
    # Its own characters come first, since they are the likeliest to fit two parts of it.
    own = [char for char in pattern.pattern if char in "\"'`*\\:/(<[{.,-_=" or not char.isascii()]
    alphabet = dict.fromkeys([*"a0 \n", *own, *map(chr, range(128))])
    found = {}

    @cache
    def characters(one):
        return [char for char in alphabet if one.fullmatch(char)][:6] or [""]

    def examples(nodes, before):
        """The first is the plainest, and each other differs from it in one node."""
        texts = [""]
        for kind, value in nodes:
            here = before + texts[0]
            if kind is BRANCH:
                parts = [text for option in value[1] for text in examples(option, here)]
            elif kind in (SUBPATTERN, ATOMIC_GROUP):
                parts = examples(value[3] if kind is SUBPATTERN else value, here)
            elif kind in REPEATS:
                bodies = examples(value[2], here)
                parts = [bodies[0] * value[0], bodies[0] * max(1, value[0])]
                for body in bodies if value[1] > 1 else ():
                    found.update(dict.fromkeys([(here, body), ("", here + body), ("", here)]))
                parts += bodies if value[1] == 1 else []
            elif kind in (ASSERT, ASSERT_NOT):
                looked = examples(value[1], here)
                parts = looked[:1] if kind is ASSERT and value[0] < 0 else [""]
            elif kind in (AT, GROUPREF):
                parts = [""]
            else:
                parts = characters(single(kind, value, tree.state.flags))
            texts = [*(text + parts[0] for text in texts), *(texts[0] + part for part in parts)]
            texts = list(dict.fromkeys(texts))
        return texts

    examples(tree, "")
    return [(start, part, end) for start, part in found if part for end in ("", "\0\n\0")]
