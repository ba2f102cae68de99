"""Turns the bytes of a file, as people's editors save it, into text."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or cp1252. Raise ValueError if the bytes are not text."""
    encoding = _wide_encoding(data)
    if encoding:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            raise ValueError(f"it starts as {encoding.upper()} text but is damaged") from None
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise ValueError("it is not a text file (it holds NUL bytes)")
    return text.lstrip("\ufeff")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte of its ASCII characters.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > min(len(data), 4096) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
