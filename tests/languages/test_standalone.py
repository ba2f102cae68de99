"""The file that `start` writes suits the learner's own tools, and the judge."""

import re
import subprocess
import sys

import pytest

from judge.catalog.prose.plain_text import statement_text
from judge.grading import Verdict
from judge.languages import LANGUAGES, MAX_SOURCE_BYTES
from judge.languages.standalone import slug_in
from tests.support.shapes import SHAPES, write_shapes

AWKWARD = (
    'coding: rot13\ntype: ignore it\nmypy: nonsense\n""" */ ```\nC:\\users \\\\\\u000a class {\n'
    "a\rb\x00\x1b[2J\u202e\u2028c\x0c é 😀 10⁴ ≤\nknightschool: another\nends ??/\nends \\ "
)


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    return write_shapes(tmp_path_factory.mktemp("shapes"))


def file_for(problem, language, statement=AWKWARD):
    return LANGUAGES[language].standalone(problem.slug, statement, problem.signature)


def tool(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=200)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout


@pytest.mark.parametrize("slug", SHAPES)
def test_python_runs_alone_and_is_accepted_once_filled_in(shapes, grader, slug):
    problem = shapes.get(slug)
    source = file_for(problem, "python")
    exec(compile(source.encode(), slug, "exec"), {})
    assert slug_in(source) == slug
    examples = [each.args for each in problem.examples]
    failure = grader.run(problem, "python", source, examples).failure
    assert source.split("\n")[failure.line - 1].strip() == "raise NotImplementedError"
    filled = source[: source.rindex("\nclass ") + 1] + SHAPES[slug].right
    assert grader.run(problem, "python", filled, examples).verdict is Verdict.ACCEPTED


def test_java_compiles_alone_in_any_encoding(shapes, tmp_path):
    for number, problem in enumerate(shapes.problems()):
        (tmp_path / f"{problem.slug}.java").write_text(
            f"package p{number};\n{file_for(problem, 'java')}", "utf-8"
        )
    files = [file.name for file in tmp_path.iterdir()]
    tool("javac", "-Xlint:all", "-encoding", "ascii", "-d", "out", *files, cwd=tmp_path)


def test_cpp_compiles_alone(shapes, tmp_path):
    """One unit with a namespace for each shape, so that the headers are read once."""
    sources = [file_for(problem, "cpp") for problem in shapes.problems()]
    others = [f"namespace n{n} {{\n{source}}}\n" for n, source in enumerate(sources[1:])]
    (tmp_path / "all.cpp").write_text(sources[0] + "".join(others), "utf-8")
    tool("g++", "-std=c++17", "-Wall", "-Wno-trigraphs", "-fsyntax-only", "all.cpp", cwd=tmp_path)


@pytest.mark.parametrize("language", ["java", "cpp"])
def test_a_compiled_language_is_judged_with_the_files_nodes_and_lines(shapes, grader, language):
    problem = shapes.get("list")
    body = {
        "java": "ListNode done = null; for (; head != null; head = head.next) "
        "done = new ListNode(head.val, done); return done;",
        "cpp": "ListNode* done = nullptr; for (; head; head = head->next) "
        "done = new ListNode(head->val, done); return done;",
    }[language]
    source = file_for(problem, language)
    filled = re.sub("throw .*", body, source)
    assert grader.run(problem, language, filled, [[[1, 2, 3]]]).verdict is Verdict.ACCEPTED
    broken = re.sub("throw .*", "return missing;", source)
    line = grader.run(problem, language, broken, [[[1]]]).failure.line
    assert broken.split("\n")[line - 1].strip() == "return missing;"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_statement_holds_no_controls_and_leaves_room_for_code(shapes, language):
    assert file_for(shapes.get("list"), language).replace("\n", "").isprintable()
    long = file_for(shapes.get("list"), language, "many words " * 20_000)
    assert len(long) < MAX_SOURCE_BYTES / 3
    assert "too long for this file" in long


def test_a_statement_keeps_its_lists_tables_and_code(tmp_path):
    problem = write_shapes(tmp_path, ["grid"]).get("grid")
    (problem.folder / "statement.md").write_text(
        "Is `a < b`\n**so**?\n\n1. One\n   - Inner\n2. Two\n\n"
        "| a | b |\n|---|---|\n| 1 | 2 |\n\n```\nx\n  y\n```\n"
    )
    assert statement_text(problem).startswith(
        "Is a < b so?\n\n1. One\n  - Inner\n2. Two\n\na | b\n1 | 2\n\nx\n  y\n\nExamples\n\n"
        'Example 1\nInput: grid = [["1", "0"], ["1", "1"]]\nOutput: 3\n\nAn example.\n\nConstraints'
    )


def test_python_type_checks(shapes, tmp_path):
    for problem in shapes.problems():
        (tmp_path / f"{problem.slug}.py").write_text(file_for(problem, "python"), "utf-8")
    tool(sys.executable, "-m", "mypy", "--strict", "--no-incremental", ".", cwd=tmp_path)
