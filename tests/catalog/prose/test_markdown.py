import subprocess
import sys

import pytest

from judge.catalog.prose import highlight, render_markdown


@pytest.mark.parametrize("text", ["2*3*4", "2**n + 3**m", "O(n*m) or (a)*(b)", "|x|*|y|*2"])
def test_products_are_not_emphasis(text):
    assert render_markdown(text) == f"<p>{text}</p>\n"


def test_emphasis_still_works():
    html = render_markdown("*a*, (**b**) and **2*3**")
    assert html == "<p><em>a</em>, (<strong>b</strong>) and <strong>2*3</strong></p>\n"


@pytest.mark.parametrize(
    ("text", "forbidden"),
    [
        ("<script>alert(1)</script>", "<script"),
        ("![a](picture.png)", "<img"),
        ("[a](javascript:alert(1))", "href"),
        ('```"><b>\n<b>\n```', "<b>"),
        ("```python\n'<b>'\n```", "<b>"),
    ],
)
def test_text_stays_text(text, forbidden):
    assert forbidden not in render_markdown(text)


def test_columns_are_aligned_by_class():
    html = render_markdown("| a |\n|--:|\n| 1 |")
    assert '<td class="align-right">1</td>' in html
    assert "style" not in html


def test_highlighting_keeps_leading_blank_lines():
    assert '<code>\n\n<span class="k">pass</span></code>' in highlight("\n\npass\n", "python")


def test_libraries_load_only_when_something_is_rendered():
    code = "import sys, judge.catalog.prose; print({'pygments', 'markdown_it'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
