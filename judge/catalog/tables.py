"""Reads a TOML file against a schema, and names the file and the field at fault."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from judge.catalog.errors import ProblemError
from judge.catalog.files import read_text
from judge.catalog.parsed import Parse


def _words(text: str) -> str:
    """A pasted no-break space would make two topics of one."""
    if not text.strip():
        raise ValueError("is empty")
    return text.replace("\N{NO-BREAK SPACE}", " ").strip()


Text = Annotated[str, AfterValidator(_words)]
Positive = Annotated[int, Field(gt=0)]


class Table(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


T = TypeVar("T", bound=Table)


def read_table(file: Path, schema: type[T], parse: Parse = tomllib.loads) -> T:
    text = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    try:
        return schema.model_validate(parse(text))
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        field = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in fault["loc"])
        reason = {"extra_forbidden": "unknown key", "missing": "missing"}.get(
            fault["type"], fault["msg"].removeprefix("Value error, ")
        )
        if fault["type"] in ("literal_error", "int_type", "float_type", "string_type"):
            reason += f", not {fault['input']!a:.60}"
        raise ProblemError(file, field.removeprefix("."), reason) from None
    except (ValueError, RecursionError) as error:
        raise ProblemError(file, None, f"not valid TOML: {error}{_line_of(error, text)}") from None


def _line_of(error: Exception, text: str) -> str:
    """The line at fault, with look-alikes such as curly quotes and no-break spaces spelled out."""
    found = re.search(r"at line (\d+)", str(error))
    return ": " + ascii(text.split("\n")[int(found[1]) - 1][:80]) if found else ""
