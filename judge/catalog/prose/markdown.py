"""Markdown and source code to HTML that a strict Content-Security-Policy lets through.

markdown-it and Pygments are imported on first use, so that judging a file never waits for them.
Nothing is imported from the package: `untrusted` runs this file by itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

DIRECTIVE_MARK = "::"
_PRODUCT = re.compile(r"(?<=[\w)\]|])\*{1,2}(?=[\w(\[|])")
_NOTE_LINK = re.compile(r"https?://|mailto:|[/#]", re.IGNORECASE)
_SEPARATORS = {
    **dict.fromkeys(("paragraph_close", "heading_close", "tr_close", "hardbreak"), "\n"),
    **dict.fromkeys(("th_close", "td_close"), "\t"),
    "softbreak": " ",
}


@dataclass(frozen=True)
class Passage:
    """The same content twice: for a page, and for a reader of plain Markdown."""

    html: str
    markdown: str


def render_markdown(text: str) -> str:
    return str(_parser().render(text))


def render_inline(text: str) -> str:
    return str(_parser().renderInline(text))


def render_note(text: str) -> str:
    """A learner's Markdown. It may take any time, so call it through `untrusted`."""
    parser = _note_parser()
    tokens = parser.parse(text)
    level = 1
    for token in tokens:
        # The page has its own h1, and a skipped level misleads a screen reader.
        if token.type == "heading_open":
            level = min(max(int(token.tag[1]), 2), level + 1)
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{level}"
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs.update(target="_blank", rel="noopener noreferrer")
    return str(parser.renderer.render(tokens, parser.options, {}))


def note_text(text: str) -> str:
    """What a reader of the formatted note sees, a line for each block or table row.

    It may take any time, so call it through `untrusted`.
    """
    parts: list[str] = []
    # A bare link reads the same either way, and looking for them is slow.
    for token in _note_parser(linkify=False).parse(text):
        if token.type == "inline":
            parts += map(_inline_text, token.children or ())
        elif token.type in ("fence", "code_block"):
            parts.append(token.content)
        else:
            parts.append(_SEPARATORS.get(token.type, ""))
    return "".join(parts)


def _inline_text(token: Token) -> str:
    if token.type == "html_inline":  # A note's own HTML is text, so this is part of a task.
        return ("☑" if "checked" in token.content else "☐") if "<input" in token.content else ""
    return _SEPARATORS.get(token.type, token.content)


def render_document(text: str, expand: Callable[[str, int], Passage]) -> Passage:
    """Render `text`, with `expand(directive, line number)` in place of each directive."""
    parser, lines = _parser(), text.split("\n")
    tokens = parser.parse(text, {"directives": True})
    for token in tokens:
        if token.type == "directive" and token.map:
            passage = expand(token.content, token.map[0] + 1)
            token.type, token.content = "html_block", passage.html + "\n"
            lines[token.map[0]] = f"\n{passage.markdown}\n" if passage.markdown else ""
    html = parser.renderer.render(tokens, parser.options, {})
    return Passage(html, "\n".join(lines))


def split_at_rules(text: str) -> list[str]:
    """The parts of `text` between its `---` lines. One inside a code block does not count."""
    lines = text.split("\n")
    tokens = _parser().parse(text)
    cuts = [t.map[0] for t in tokens if t.type == "hr" and t.level == 0 and t.map]
    spans = zip([-1, *cuts], [*cuts, len(lines)], strict=True)
    return ["\n".join(lines[above + 1 : below]).strip() for above, below in spans]


def highlight(code: str, language: str) -> str:
    """A code block. In a language that Pygments does not know, it is plain text."""
    import pygments
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        # Dropping leading blank lines, the default, would shift every line number.
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        body = escape(code)
    else:
        body = pygments.highlight(code, lexer, HtmlFormatter(nowrap=True))
    body = body.removesuffix("\n")
    return (
        f'<figure class="code" data-language="{escape(language)}">'
        f'<pre tabindex="0"><code>{body}</code></pre></figure>\n'
    )


@cache
def _parser() -> MarkdownIt:
    return _new_parser()


@cache
def _note_parser(*, linkify: bool = True) -> MarkdownIt:
    from mdit_py_plugins.tasklists import tasklists_plugin

    parser = _new_parser().use(tasklists_plugin, label=True)
    vars(parser)["validateLink"] = lambda url: bool(_NOTE_LINK.match(url))
    if linkify and parser.linkify:
        parser.enable("linkify").options["linkify"] = True
        # Only with a scheme: in a programmer's notes, bfs.py and n //a.to are not addresses.
        parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False}).add("//", None)
    return parser


def _new_parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    parser.block.ruler.before("table", "directive", _directive, {"alt": ["paragraph"]})
    parser.inline.ruler.before("emphasis", "product", _product)
    parser.add_render_rule("fence", _render_code)
    parser.add_render_rule("code_block", _render_code)
    parser.add_render_rule("th_open", _render_cell)
    parser.add_render_rule("td_open", _render_cell)
    parser.add_render_rule("table_open", lambda *_: '<div class="table" tabindex="0"><table>\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


def _directive(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if not state.env.get("directives") or not text.startswith(DIRECTIVE_MARK):
        return False
    if not silent:
        token = state.push("directive", "", 0)
        token.content = text.removeprefix(DIRECTIVE_MARK).strip()
        token.map = [line, line + 1]
        state.line = line + 1
    return True


def _product(state: StateInline, silent: bool) -> bool:
    """Stars between two operands are arithmetic, not emphasis: 2*3*4, 2**n."""
    stars = _PRODUCT.match(state.src, state.pos)
    if not stars:
        return False
    if not silent:
        state.pending += stars.group()
    state.pos = stars.end()
    return True


def _render_code(_renderer: Any, tokens: list[Token], index: int, *_: Any) -> str:
    token = tokens[index]
    return highlight(token.content, next(iter(token.info.split()), "text"))


def _render_cell(_renderer: Any, tokens: list[Token], index: int, *_: Any) -> str:
    """markdown-it aligns a column with an inline style, which the policy forbids."""
    token = tokens[index]
    side = str(token.attrGet("style") or "").removeprefix("text-align:")
    return f'<{token.tag} class="align-{side}">' if side else f"<{token.tag}>"
