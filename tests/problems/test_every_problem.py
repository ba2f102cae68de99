"""What holds for every shipped problem and plan. Judging them is left to `problems check`."""

import html
import json
import re
from collections import defaultdict
from itertools import groupby

import pytest

from judge import paths
from judge.catalog import Catalog, prose
from judge.catalog.mistakes import read_mistakes
from judge.catalog.patterns import lesson_file, load_patterns, slug_of
from judge.catalog.plans import load_plans

CATALOG = Catalog([paths.SHIPPED_PROBLEMS])
SECTIONS = [
    "The key insight",
    "In the interview",
    "Traps",
    "Follow-up questions",
    "Edge cases",
    "Practise next",
]
LONG_SENTENCE = 8
# Examples open a suite, and this one's stays as it was released.
MOST_EXAMPLES = {"knight-shortest-path": 6}
every_problem = pytest.mark.parametrize("problem", CATALOG.problems(), ids=lambda p: p.slug)


def read(problem, name):
    return (problem.folder / name).read_text(encoding="utf-8")


def test_all_problems_and_plans_load():
    assert CATALOG.broken == []
    found = load_plans(CATALOG)
    assert found.plans and found.broken == ()


@every_problem
def test_it_has_its_examples_hints_and_mistakes(problem):
    assert 2 <= len(problem.examples) <= MOST_EXAMPLES.get(problem.slug, 3)
    assert 3 <= len(prose.hints(problem)) <= 5
    mistakes = read_mistakes(problem)
    assert mistakes and sum(not each.is_variant for each in mistakes.programs) >= 5


@every_problem
def test_similar_problems_are_others_that_exist(problem):
    assert problem.similar
    linked = [each.slug for each in problem.similar if each.slug]
    assert [slug for slug in linked if slug == problem.slug or not CATALOG.get(slug)] == []


@every_problem
def test_the_editorial_has_its_sections_and_a_drawing(problem):
    source, page = read(problem, "editorial.md"), prose.editorial(problem).html
    headings = re.findall(r"^## (.+)", source, re.MULTILINE)
    assert [heading for heading in headings if heading in SECTIONS] == SECTIONS
    assert {"::approaches", "::edge-cases", "::practise-next"} <= set(source.splitlines())
    assert "<figure" in page, "the editorial draws nothing"


@every_problem
def test_the_editorial_shows_the_judged_code(problem):
    editorial = prose.editorial(problem)
    text = html.unescape(re.sub("<[^>]+>", "", editorial.html))
    shown = re.findall(r'data-approach="([^"]+)"', editorial.html)
    assert shown == [approach.name for approach in problem.approaches]
    for solution in editorial.solutions:
        assert "python" in solution.code, f"{solution.name} is not in Python"
        for code in solution.code.values():
            assert code.strip() in text
            assert code.strip() in editorial.markdown
    in_all = [each for each in editorial.solutions if {"java", "cpp"} <= each.code.keys()]
    assert in_all, "no approach is in Java and C++"


@every_problem
def test_every_edge_case_can_be_loaded(problem):
    loaded = re.findall(r'class="load-case" data-args="([^"]+)"', prose.editorial(problem).html)
    assert loaded
    assert [json.loads(html.unescape(args)) for args in loaded] == [
        case.args for case in problem.edge_cases
    ]


@every_problem
def test_pages_are_complete_and_need_no_inline_style(problem):
    statement = prose.statement_html(problem)
    assert statement.count('class="example"') == len(problem.examples)
    assert all(html.escape(rule) in statement for rule in problem.constraints)
    page = statement + prose.editorial(problem).html
    assert not re.search(r"style=|<style|<script|<p>::", page)
    assert page.count("<svg") == page.count('role="img" aria-label="')


def long_sentences(markdown):
    """In lower case and without punctuation. Code blocks, headings and tables are not prose."""
    text = re.sub(r"^```.*?^```", "", markdown, flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^(#|\||::[^|\n]*$).*|^::.*?\|", "", text, flags=re.MULTILINE)
    for sentence in re.split(r"[.?!][*\"”)]*\s|\n\s*\n|\n\s*(?:[-*]|\d+\.) ", text):
        words = re.findall(r"[\w'’]+", sentence.lower())
        if len(words) >= LONG_SENTENCE:
            yield " ".join(words)


def test_sentences_are_found_in_lists_and_captions_but_not_in_code():
    eight = "one two three four five six seven eight"
    markdown = f"- **Short.** {eight.title()}.\n\n```\n{eight}\n```\n\n::draw [1] | {eight}!\n"
    assert list(long_sentences(markdown)) == [eight, eight]


def test_no_long_sentence_is_in_two_problems():
    homes = defaultdict(set)
    for problem in CATALOG.problems():
        texts = [read(problem, name) for name in ("statement.md", "hints.md", "editorial.md")]
        texts += [example.explanation for example in problem.examples]
        texts += [each.why for each in (*problem.edge_cases, *problem.similar)]
        for sentence in long_sentences("\n\n".join(texts)):
            homes[sentence].add(problem.slug)
    repeated = [f"{', '.join(sorted(s))}: {text}" for text, s in homes.items() if len(s) > 1]
    assert not repeated, "\n".join(repeated)


def test_every_problem_is_in_one_plan_and_the_knights_come_first():
    first, *_ = plans = load_plans(CATALOG).plans
    assert first.problems[:2] == first.featured == ("minimum-knight-moves", "knight-shortest-path")
    planned = [slug for plan in plans for slug in plan.problems]
    assert sorted(planned) == sorted(problem.slug for problem in CATALOG.problems())


def test_the_course_climbs_through_each_pattern_from_easy_to_hard():
    (course,) = [plan for plan in load_plans(CATALOG).plans if plan.slug == "interview-course"]
    patterns, _ = load_patterns(CATALOG)
    begun = set()
    for name, problems in groupby(map(CATALOG.get, course.problems), lambda p: p.pattern):
        assert slug_of(name) not in begun and begun >= set(patterns[slug_of(name)].builds_on), name
        begun.add(slug_of(name))
        levels = [["easy", "medium", "hard"].index(each.difficulty) for each in problems]
        assert levels == sorted(levels), name


def test_every_pattern_is_on_the_roadmap_with_a_drawn_lesson():
    patterns, faults = load_patterns(CATALOG)
    assert faults == []
    assert [each.name for each in patterns.values() if not each.level] == ["Arrays and hashing"]
    assert {each.name for each in patterns.values()} == {p.pattern for p in CATALOG.problems()}
    for pattern in patterns.values():
        page = prose.lesson_html(lesson_file(CATALOG, pattern.name))
        for part in "How to recognise it", "The skeleton", "<pre", "<drawn-figure", "Traps":
            assert part in page, f"{pattern.name}: {part}"
