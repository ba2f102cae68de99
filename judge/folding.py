"""Text as people search and sort it: whatever its case and accents."""

import re
import unicodedata
from functools import lru_cache

# Unicode does not take these apart, but people type them without the stroke or the curl.
_PLAIN = str.maketrans("øłđħ\u0131\u2018\u2019\u201c\u201d", "oldhi''\"\"")
JOINERS = "\u200c\u200d"
WITHOUT_JOINERS = str.maketrans("", "", JOINERS)
_NUMBER = re.compile(r"(\d+)")
# The two half-width voicing marks count as letters, but are normalised to accents.
_LONG_RUN = re.compile(r"(?:[^\w\x00-\x7f]|[\uff9e\uff9f]){30}")


def stream_safe(text: str) -> str:
    """Normalising sorts a run of accents in quadratic time, so a joiner breaks a long one, as in
    Unicode's stream-safe format.
    """
    return _LONG_RUN.sub("\\g<0>\u034f", text)


def fold(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(fold_character, text))


@lru_cache(maxsize=4096)
def fold_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_PLAIN)


def plain_name(name: str) -> str:
    """What a name is found and sorted by."""
    return fold(name).translate(WITHOUT_JOINERS)


def name_order(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts "Émile" before "Zoe", and "Student 2" before "Student 10"."""
    parts = _NUMBER.split(plain_name(name))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def name_holds(name: str, query: str) -> bool:
    """Whether each word of the query is somewhere in the name."""
    plain = plain_name(name)
    return all(word in plain for word in plain_name(query).split())
