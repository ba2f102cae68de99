import pytest

from judge.text import decode_text

SOURCE = "class Solution:\n    def minKnightMoves(self, x, y):\n        return abs(x) + abs(y)\n"
WESTERN = ["x", "café", "José Müller", "“x” – €5", "a\xa0=\xa01", "coding: latin-1 é"]
ODD = [*WESTERN, "♞", "🎉🎉🚀", "\u200b", "骑士的最短路径", "♞♘·♜ ┌─┬─┐" * 6]


def both_lengths(text):
    """Only an even number of bytes can be mistaken for UTF-16."""
    return text, text + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_and_odd_text_is_read_exactly(encoding):
    for piece in ["", *(WESTERN if encoding == "cp1252" else ODD)]:
        for text in (*both_lengths(piece), *both_lengths(f"# {piece}\n{SOURCE}")):
            assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_wide_source_needs_no_mark(encoding):
    for piece in ODD:
        text = f"# {piece}\n{SOURCE}"
        assert decode_text(text.encode(encoding)) == text


def test_a_comment_in_another_code_page_leaves_the_code_whole():
    for text in both_lengths(f"# 、。\n{SOURCE}"):
        assert SOURCE in decode_text(text.encode("shift_jis"))


@pytest.mark.parametrize(
    "data", [b"\0" * 64, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", SOURCE.encode("utf-16")[:-1]]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(ValueError, match="not a text file"):
        decode_text(data)
