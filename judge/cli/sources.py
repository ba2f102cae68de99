"""Reading a solution from a file."""

from pathlib import Path

from judge.cli.terminal import Refusal
from judge.languages import LANGUAGES, MAX_SOURCE_BYTES
from judge.text import decode_text

_BY_SUFFIX = {
    suffix: name
    for name, language in LANGUAGES.items()
    for suffix in (language.extension, *language.other_extensions)
}


def language_of(file: Path) -> str:
    # A pipe such as /dev/stdin has no extension, and some editors add .txt.
    if file.suffix.lower() in ("", ".txt"):
        return "python"
    if language := _BY_SUFFIX.get(file.suffix.lower()):
        return language
    raise Refusal(f"Cannot judge {file.suffix} files. Give one ending in {', '.join(_BY_SUFFIX)}.")


def read_source(file: Path) -> str:
    too_long = Refusal(f"{file} is over the limit of {MAX_SOURCE_BYTES // 1024} KiB.")
    # The limit is on the text, which takes more room in UTF-16 or with CRLF.
    most = 4 * MAX_SOURCE_BYTES + 4
    try:
        with file.open("rb") as stream:
            data = stream.read(most + 1)
        if len(data) > most:
            raise too_long
        source = decode_text(data).replace("\r\n", "\n")
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None
    except ValueError as error:
        raise Refusal(f"Cannot read {file}: {error}") from None
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise too_long
    if not source.strip():
        raise Refusal(f"{file} is empty.")
    return source
