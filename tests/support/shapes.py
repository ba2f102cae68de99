"""One lean problem for each shape of call: a signature and a right solution, and no other code."""

from dataclasses import dataclass
from textwrap import dedent, indent

from judge.catalog import Catalog

_METADATA = """\
title = "{slug}"
difficulty = "easy"
topics = ["Shapes"]
pattern = "Shapes"
target_minutes = 1

[signature]
{signature}

[[examples]]
input = '''{input}'''
output = '''{output}'''
explanation = "An example."

[[approaches]]
name = "right"
title = "Right"
time = "O(n)"
space = "O(n)"
"""
_MISTAKE = '''\
[[mistakes]]
name = "known"
of = "right"
old = """{}"""
new = """{}"""
says = "{}"
'''
SAYS = "Your answers show the known mistake."


@dataclass(frozen=True)
class Shape:
    """`mistake` is the edit, old and new, that makes the solution wrong."""

    signature: str
    input: str
    output: str
    right: str
    mistake: tuple[str, str]

    @property
    def wrong(self):
        assert self.right.count(self.mistake[0]) == 1
        return self.right.replace(*self.mistake)


def _function(returns, *parameters, more=""):
    tables = ", ".join(f"{{ {each} }}" for each in parameters)
    return f'method = "f"\nreturns = "{returns}"\nparameters = [{tables}]\n{more}'


def _method(parameters, body):
    return f"class Solution:\n    def f(self, {parameters}):{indent(dedent(body), ' ' * 8)}"


_HEAD = 'name = "head", type = "ListNode", lengths = [[0, 200]], range = [-99, 99]'
_ROOT = 'name = "root", type = "TreeNode", lengths = [[{}, 200]], range = [-999, 999]'
_WORD = '[{ name = "word", type = "string", lengths = [[1, 20]], alphabet = "a-z" }]'

SHAPES = {
    "list": Shape(
        _function("ListNode", _HEAD),
        "head = [1,2,3]",
        "[3,2,1]",
        _method("head", """
            done = None
            while head:
                done, head = ListNode(head.val, done), head.next
            return done
        """),
        ("while head:", "while head and (head.next or not done):"),
    ),
    "cycle": Shape(
        _function("bool", _HEAD, 'name = "pos", type = "cycle", within = "head"'),
        "head = [3,2,0,-4], pos = 1",
        "true",
        _method("head", """
            key, seen = id, set()
            while head and key(head) not in seen:
                seen.add(key(head))
                head = head.next
            return head is not None
        """),
        ("= id,", "= lambda node: node.val,"),
    ),
    "tree": Shape(
        _function("TreeNode", _ROOT.format(0)),
        "root = [1,null,2,3]",
        "[1,2,null,null,3]",
        _method("root", """
            if root:
                root.left, root.right = self.f(root.right), self.f(root.left)
            return root
        """),
        ("self.f(root.left)", "root.left"),
    ),
    "within": Shape(
        _function(
            "TreeNode",
            _ROOT.format(1) + ', must_be = ["search tree"]',
            'name = "p", type = "TreeNode", within = "root"',
            more='returns_within = "root"',
        ),
        "root = [2,1,3], p = 2",
        "1",
        _method("root, p", """
            while p.left:
                p = p.left
            return p
        """),
        ("while p.left", "if p.left"),
    ),
    "graph": Shape(
        _function("Node", 'name = "node", type = "Node", lengths = [[0, 30]]'),
        "node = [[2,3],[1],[1]]",
        "[[2,3],[1],[1]]",
        _method("node", """
            copies = {}
            def copy(old):
                if old not in copies:
                    copies[old] = Node(old.val)
                    copies[old].neighbors = [copy(each) for each in old.neighbors]
                return copies[old]
            return node and copy(node)
        """),
        ("in old.neighbors]", "in sorted(old.neighbors, key=lambda n: n.val)[:2]]"),
    ),
    "in-place": Shape(
        _function(
            "void",
            'name = "matrix", type = "int[][]", lengths = [[1, 12], [1, 12]], range = [-99, 99], '
            'must_be = ["square"]',
            more='changes = "matrix"',
        ),
        "matrix = [[1,2],[3,4]]",
        "[[1,3],[2,4]]",
        _method("matrix", """
            matrix[:] = [list(column) for column in zip(*matrix)]
        """),
        ("matrix[:]", "matrix"),
    ),
    "class": Shape(
        'class = "Words"\ncalls = [1, 300]\nmethods = [\n'
        f'{{ method = "add", returns = "void", parameters = {_WORD} }},\n'
        f'{{ method = "has", returns = "bool", parameters = {_WORD} }}]',
        '["Words","add","has"]\n[[],["ab"],["ab"]]',
        "[null,null,true]",
        dedent("""\
            class Words:
                def __init__(self):
                    self.words = []
                def add(self, word):
                    self.words.append(word)
                def has(self, word):
                    return word in self.words
        """),
        ("in self.words", "in self.words[-3:]"),
    ),
    "round-trip": Shape(
        _function(
            "string",
            'name = "strs", type = "List<String>", lengths = [[1, 20], [0, 20]], '
            'alphabet = "\\u0000-\\u00ff"',
            more='class = "Codec"\ndecoder = { method = "g", parameter = "data" }',
        ),
        'strs = ["a,b", ""]',
        '["a,b", ""]',
        dedent("""\
            class Codec:
                def f(self, strs):
                    return ",".join(each.encode().hex() for each in strs)
                def g(self, data):
                    return [bytes.fromhex(each).decode() for each in data.split(",")]
        """),
        (".encode()", ".encode('ascii', 'replace')"),
    ),
    "any-order": Shape(
        _function(
            "int[][]",
            'name = "nums", type = "int[]", lengths = [[1, 200]], range = [-99, 99]',
            more='order = "deep"',
        ),
        "nums = [1,2,-1]",
        "[[2],[-1,1]]",
        _method("nums", """
            groups = {}
            for n in nums:
                groups.setdefault(abs(n), []).append(n)
            return list(groups.values())
        """),
        ("abs(n)", "n"),
    ),
    "grid": Shape(
        _function(
            "int",
            'name = "grid", type = "char[][]", lengths = [[1, 15], [1, 15]], alphabet = "01", '
            'must_be = ["rectangular"]',
        ),
        'grid = [\n  ["1","0"],\n  ["1","1"]\n]',
        "3",
        _method("grid", """
            return sum(row.count("1") for row in grid)
        """),
        ("in grid", "in grid[:4]"),
    ),
    "edges": Shape(
        _function(
            "bool",
            'name = "n", type = "int", range = [1, 200]',
            'name = "edges", type = "Edge[]", within = "n", lengths = [[0, 500]], '
            'must_be = ["directed", "distinct"]',
        ),
        "n = 2, edges = [[1,0],[0,1]]",
        "false",
        _method("n, edges", """
            for _ in range(n):
                starts = {a for a, b in edges}
                edges = [[a, b] for a, b in edges if b in starts]
            return not edges
        """),
        ("range(n)", "range(5)"),
    ),
}  # fmt: skip


def write_shapes(root, slugs=SHAPES):
    for slug in slugs:
        shape, folder = SHAPES[slug], root / slug
        (folder / "solutions" / "accepted").mkdir(parents=True)
        files = {
            "problem.toml": _METADATA.format(slug=slug, **vars(shape)),
            "mistakes.toml": _MISTAKE.format(*shape.mistake, SAYS),
            "statement.md": "Work it out.\n",
            "hints.md": "One.\n\n---\n\nTwo.\n\n---\n\nThree.\n",
            "editorial.md": "Like this.\n",
            "solutions/accepted/right.py": shape.right,
        }
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
    catalog = Catalog([root])
    assert not catalog.broken
    return catalog
