"""The parts of a page that are made from problem.toml and the judged solutions."""

import json
import re
from dataclasses import dataclass
from html import escape

from judge.catalog.files import read_text
from judge.catalog.pictures import picture_of
from judge.catalog.pictures.figure import side_by_side
from judge.catalog.pictures.values import example_figures
from judge.catalog.problem import Problem
from judge.catalog.prose.markdown import Passage, highlight, render_inline, render_markdown
from judge.languages import BY_EXTENSION
from judge.values import Args, Value, show

_LONGEST_WHOLE = 160


@dataclass(frozen=True)
class EditorialSolution:
    name: str
    title: str
    time: str
    space: str
    code: dict[str, str]


def solutions(problem: Problem) -> tuple[EditorialSolution, ...]:
    """Each approach with its code in every language that has a file for it."""
    found = []
    for each in problem.approaches:
        files = {name: problem.approach_file(each.name, end) for end, name in BY_EXTENSION.items()}
        code = {name: read_text(file) for name, file in files.items() if file}
        found.append(EditorialSolution(each.name, each.title, each.time, each.space, code))
    return tuple(found)


def approach(problem: Problem, name: str) -> Passage:
    """`::approach bfs`: one approach's code and what it costs."""
    known = {solution.name: solution for solution in solutions(problem)}
    if name not in known:
        raise ValueError(f"problem.toml has no approach {name!r}: use one of {', '.join(known)}")
    solution = known[name]
    if not solution.code:
        raise ValueError(f"solutions/accepted has no file for the approach {name!r}")
    listings = "".join(highlight(code, language) for language, code in solution.code.items())
    html = (
        f'<div class="approach" data-approach="{escape(name)}">{listings}<dl class="cost">'
        f"<div><dt>Time</dt><dd>{escape(solution.time)}</dd></div>"
        f"<div><dt>Space</dt><dd>{escape(solution.space)}</dd></div></dl></div>"
    )
    fences = [_fence(code, language) for language, code in solution.code.items()]
    return Passage(html, "\n\n".join([*fences, f"Time: {solution.time}. Space: {solution.space}."]))


def approaches(problem: Problem) -> Passage:
    """`::approaches`: a table of them all."""
    rows = [("Approach", "Time", "Space"), ("---",) * 3]
    rows += [(f"{n}. {a.title}", a.time, a.space) for n, a in enumerate(problem.approaches, 1)]
    table = "\n".join("| " + " | ".join(map(_plain, row)) + " |" for row in rows)
    return Passage(render_markdown(table), table)


def edge_cases(problem: Problem) -> Passage:
    """`::edge-cases`: each with its answer and a button that loads it into Run."""
    items, lines = [], []
    for case in problem.edge_cases:
        args, answer = _literal(case.args), _short(problem.solve(case.args))
        shown = ", ".join(map(_short, case.args))
        call = f"({shown}) → {answer}"
        items.append(
            f'<li><code>{escape(call)}</code><button type="button" class="load-case" '
            f'data-args="{escape(args)}" aria-label="Load into Run: {escape(shown)}">'
            f"Load into Run</button><p>{render_inline(case.why)}</p></li>"
        )
        lines.append(f"- `{call}`: {case.why}")
    return Passage(f'<ul class="edge-cases">{"".join(items)}</ul>', "\n".join(lines))


def practise_next(problem: Problem) -> Passage:
    """`::practise-next`: the similar problems, linked when they can be solved here."""
    lines = []
    for other in problem.similar:
        title = _plain(other.title)
        if other.slug:
            title = f"[{title}](/problems/{other.slug})"
        facts = [other.difficulty.capitalize()]
        if other.leetcode and not other.slug:
            facts.append(f"LeetCode {other.leetcode}")
        lines.append(f"- **{title}** ({', '.join(facts)}). {other.why}")
    text = "\n".join(lines)
    return Passage(render_markdown(text), text)


def examples_html(problem: Problem) -> str:
    cards = []
    for number, example in enumerate(problem.examples, 1):
        picture = picture_of(problem, example.args)
        by_type = [] if picture else example_figures(problem, example.args, example.expected)
        figure = picture.figure().html() if picture else side_by_side(by_type)
        cards.append(
            f'<section class="example"><h3>Example {number}</h3><div class="example-text"><dl>'
            f"<dt>Input</dt><dd>{_named_args_html(problem, example.args)}</dd>"
            f"<dt>Output</dt><dd><code>{escape(_literal(example.expected))}</code></dd></dl>"
            f"{render_markdown(example.explanation)}</div>{figure}</section>\n"
        )
    return "<h2>Examples</h2>\n" + "".join(cards)


def constraints_html(problem: Problem) -> str:
    items = "".join(f"<li><code>{escape(rule)}</code></li>" for rule in problem.constraints)
    return f'<h2>Constraints</h2>\n<ul class="constraints">{items}</ul>\n' if items else ""


def _named_args_html(problem: Problem, args: Args) -> str:
    pairs = zip(problem.signature.parameters, args, strict=True)
    return ", ".join(f"<code>{escape(f'{p.name} = {_literal(v)}')}</code>" for p, v in pairs)


def _literal(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)


def _short(value: Value) -> str:
    whole = _literal(value)
    return whole if len(whole) <= _LONGEST_WHOLE else show(value)


def _plain(text: str) -> str:
    """Markdown that shows `text` as typed."""
    return re.sub(r"[\\`*_|\[\]<&]", r"\\\g<0>", text)


def _fence(code: str, language: str) -> str:
    ticks = "`" + max(re.findall("``+", code), key=len, default="``")
    return f"{ticks}{language}\n{code.rstrip()}\n{ticks}"
