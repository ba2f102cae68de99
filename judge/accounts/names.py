"""What an account, a token or an invite may be called."""

import re
import unicodedata

from judge.folding import JOINERS, WITHOUT_JOINERS
from judge.refusals import InvalidInput

MAX_NAME = 40
MAX_LABEL = 80
# The dots part the names of Japanese, Chinese and Catalan.
_PUNCTUATION = " .-_'@・·"
# Letters and marks that draw nothing, with which one name could pass for another.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def key(name: str) -> str:
    """Names with the same key are the same name. One that no account can have gives ""."""
    try:
        return unicodedata.normalize("NFKC", checked(name).casefold().translate(WITHOUT_JOINERS))
    except InvalidInput:
        return ""


def checked(name: str) -> str:
    """The name as it is stored and shown."""
    if len(name) <= 10 * MAX_NAME:
        # Phones type a curly apostrophe.
        name = " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").split())
    if not 1 <= len(name) <= MAX_NAME:
        raise InvalidInput(f"A name needs 1 to {MAX_NAME} characters.")
    allowed = all(map(_may_follow, f" {name}", name))
    if not allowed or not name[0].isalnum() or _INVISIBLE.search(name):
        raise InvalidInput(
            "A name starts with a letter or a digit, and may also hold spaces and . - _ ' @ ・ ·"
        )
    return name


def checked_label(label: str) -> str:
    label = " ".join(label.split())
    if len(label) > MAX_LABEL or not label.isprintable():
        raise InvalidInput(f"A label takes up to {MAX_LABEL} printable characters.")
    return label


def _may_follow(before: str, character: str) -> bool:
    # Persian and Indic names are spelt with joiners. They draw nothing, so `key` drops them.
    if character in JOINERS:
        return unicodedata.category(before)[0] in "LM"
    return unicodedata.category(character)[0] in "LMN" or character in _PUNCTUATION
