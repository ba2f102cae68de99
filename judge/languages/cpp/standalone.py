"""A C++ file for the learner's own editor."""

from judge.languages.cpp.starter import NODES, solution_class
from judge.languages.standalone import heading
from judge.values import Signature

# Each by name, as only g++'s library has a header that includes them all.
_HEADERS = """
    algorithm climits cmath deque functional iostream map numeric queue set sstream stack
    stdexcept string unordered_map unordered_set vector
"""
_INCLUDES = "".join(f"#include <{name}>\n" for name in _HEADERS.split()) + "using namespace std;\n"
_MAIN = """\
int main() {
    // For your own experiments. The judge does not run it.
    return 0;
}
"""


def standalone(slug: str, statement: str, signature: Signature) -> str:
    nodes = [text for name, text in NODES.items() if name in signature.cores]
    solution = solution_class(signature, 'throw logic_error("Not written yet");')
    return "\n".join([heading(slug, statement, "//", _defuse), _INCLUDES, *nodes, solution, _MAIN])


def _defuse(line: str) -> str:
    """A backslash at the end, or its trigraph, would join the next line to the comment."""
    return f"{line} //" if line.endswith(("\\", "??/")) else line
