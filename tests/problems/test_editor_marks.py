"""The editor marks real faults in Python, and nothing in any starter or accepted solution."""

import json
import shutil
import subprocess

import pytest

from judge import paths
from judge.catalog import Catalog
from judge.languages.python.starter import starter
from judge.languages.python.vocabulary import vocabulary
from tests.support.server import ROOT

pytestmark = pytest.mark.skipif(
    not shutil.which("node") or not (ROOT / "scripts/editor/node_modules").is_dir(),
    reason="needs node and the editor's packages",
)
FAULTY = {
    "def f():\n    return deque(heapq, ListNode, SortedList, inf, cache, lenn)": 2,
    "class A:\n    def f(self):  # later\n\n    def g(self):\n        return nope": 5,
    "def f():\nreturn 1": 2,
    "def f(x):\n    if x\n        return 1": 2,
    "def f():\n    break": 2,
}


def test_only_real_faults_are_marked():
    starters = [
        starter(problem.signature) for problem in Catalog([paths.SHIPPED_PROBLEMS]).problems()
    ]
    emptied = [each.replace("        pass\n", "        \n") for each in starters]
    accepted = [
        file.read_text("utf-8") for file in paths.SHIPPED_PROBLEMS.glob("*/solutions/accepted/*.py")
    ]
    assert starters != emptied and accepted
    sources = [*starters, *emptied, *accepted, *FAULTY]
    done = subprocess.run(
        ["node", ROOT / "tests/support/python-faults.js"],
        input=json.dumps({"names": vocabulary().names, "sources": sources}),
        capture_output=True,
        text=True,
        check=True,
    )
    marked = zip(sources, json.loads(done.stdout), strict=True)
    lines = {source: [line for line, _ in faults] for source, faults in marked if faults}
    assert lines == {source: [line] for source, line in FAULTY.items()}
