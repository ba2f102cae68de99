"""Turns the bytes of a file, as people's editors save it, into text."""

import math

from charset_normalizer import from_bytes

# The library ranks readings by how like prose they are, and code is not: it would take a solution
# with one zero-width space for Chinese in UTF-16. Latin-1 has the five bytes that cp1252 lacks.
_RANKS = {"ascii": 0, "utf_8": 0, "cp1252": 1, "latin_1": 2} | dict.fromkeys(
    ("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"), 3
)


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or cp1252. Raise ValueError if the bytes are not text."""
    readings = from_bytes(
        data, steps=1, threshold=math.inf, cp_isolation=list(_RANKS), preemptive_behaviour=False
    )
    for reading in sorted(readings, key=lambda each: _RANKS[each.encoding]):
        if "\0" not in (text := str(reading)):
            return text.lstrip("\ufeff")
    raise ValueError("it is not a text file, or is damaged (it holds NUL bytes)")
