"""Our own parsers on random text. `scripts/bench parsing` times them on long runs."""

import random

from judge.languages.python.source import readings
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
