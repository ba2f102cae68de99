"""Our own parsers on random text. `scripts/bench parsing` times them on long runs."""

import random
import sys
import unicodedata

from judge.catalog.pictures.running.usage import usage_of
from judge.folding import stream_safe
from judge.languages.python.source import readings
from judge.languages.python.syntax import tree_of
from tests.support.parsers import parsers


def test_any_text_is_read_or_properly_refused():
    with parsers() as all_parsers:
        for name, parser in all_parsers.items():
            rng = random.Random(0)
            for _ in range(40 if name == "header" else 400):
                text = "".join(rng.choices(parser.pieces, k=rng.randrange(12)))
                try:
                    parser.read(text)
                except Exception as error:
                    error.add_note(f"{name}: {text!r}")
                    raise


def test_a_fence_followed_by_spaces_is_read_at_once():
    source = "```" + " " * 1_000_000 + "!\nclass Solution: pass"
    assert readings(source) == [source]


def test_a_long_run_of_anything_that_normalising_sorts_is_broken():
    for character in map(chr, range(sys.maxunicode + 1)):
        if unicodedata.combining(unicodedata.normalize("NFKD", character)[0]):
            assert stream_safe(character * 31) == f"{character * 30}\u034f{character}"


def test_a_name_with_a_long_run_of_accents_is_parsed_in_pieces():
    name = "x" + "\u0301\u0316" * 45
    _, assignment = tree_of(f"pass  # {'─' * 70}\n{name} = 1").body
    assert assignment.lineno == 2
    assert assignment.targets[0].id.count("\u034f") == 3


def test_a_middle_lends_an_array_only_a_few_ends():
    def pointers(ends):
        return usage_of(f"mid = ({ends}) // 2\nnums[mid]").pointers["nums"]

    assert set(pointers("low + high")) == {("mid",), ("low",), ("high",)}
    assert len(pointers(" + ".join(f"end{n}" for n in range(100)))) == 1 + 8
