"""How notes read, formatted and in search results."""

import re
from html import unescape

from judge.catalog.prose import untrusted
from judge.catalog.prose.untrusted import render_untrusted, without_markup

NOTE = """# Idea

Fold by **symmetry**: 2*3*4 and `a**b`, as in [the proof](https://example.com/erdos).

- [x] signs
- [ ] corner

| n | moves |
|---|---|
| 1 | 3 |

```python
# keep __this__
```
"""


def found(client, query):
    page = client.get("/notes", query_string={"q": query}).text
    return unescape(re.search('<p class="excerpt">(.*?)</p>', page, re.DOTALL)[1])


def test_a_search_shows_a_note_without_its_markup(api, client):
    api("PUT", "/problems/minimum-knight-moves/notes", {"source": NOTE, "revision": 0})
    assert found(client, "idea symmetry").splitlines() == [
        "<mark>Idea</mark>",
        "Fold by <mark>symmetry</mark>: 2*3*4 and a**b, as in the proof.",
        "☑ signs",
        "☐ corner",
        "n\tmoves\t",
        "1\t3\t",
        "# keep __this__",
    ]
    assert "(https://example.com/<mark>erdos</mark>)" in found(client, "erdos")


def test_tasks_are_boxes_and_only_addresses_with_a_scheme_are_links():
    html = render_untrusted(
        "- [x] https://example.com/a_b_c.\n- [ ] bfs.py n //a.to a@b.co ftp://example.com\n\n"
        "`https://example.com/code`"
    ).html
    assert ["checked" in box for box in re.findall("<input.*?>", html)] == [True, False]
    assert re.findall("<a (.*?)>", html) == [
        'href="https://example.com/a_b_c" target="_blank" rel="noopener noreferrer"'
    ]


def test_a_costly_note_is_searched_as_typed_and_not_tried_again(monkeypatch):
    costly = "**a** " + "![" * 30_000
    assert without_markup([costly], seconds=0.05) == {costly: costly}
    assert without_markup([costly, "**b**"]) == {costly: costly, "**b**": "b\n"}

    monkeypatch.setattr(untrusted, "TEXTS_REMEMBERED", 2)
    assert without_markup(["*c*", "*d*", "*e*"]) == {"*c*": "c\n", "*d*": "d\n", "*e*": "e\n"}
    assert len(untrusted._remembered) == 2
