"""What a driver says about a case that is running long. None of it is trusted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Protocol, runtime_checkable

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError

# Asks a driver that can do so to follow the next case line by line.
FOLLOW = b"~\n"
_Name = Annotated[str, StringConstraints(pattern=r"^[\w.]{1,80}$")]
_Count = Annotated[int, Field(ge=0, lt=10**12)]
_Address = Annotated[str, StringConstraints(pattern=re.compile(r"\A[0-9a-f]{1,16}\Z"))]


@dataclass(frozen=True)
class EndlessLoop:
    """It was in the same state twice, `turns` turns apart."""

    line: int
    turns: _Count
    unchanged: tuple[_Name, ...]


@dataclass(frozen=True)
class Sighting:
    """`lines`, or else code `addresses`, are innermost first.

    `sizes` are the lengths of large collections. The newest items of those in `duplicates` are
    mostly alike. `first` marks a line that was only seen because it had not been reached before.
    """

    lines: tuple[int | None, ...] = ()
    addresses: Annotated[tuple[_Address, ...], Field(max_length=24)] = ()
    sizes: dict[_Name, _Count] = field(default_factory=dict)
    duplicates: tuple[_Name, ...] = ()
    endless: EndlessLoop | None = None
    first: bool = False


@runtime_checkable
class Compiled(Protocol):
    """A program whose driver knows addresses, and not lines."""

    def lines_at(self, addresses: Sequence[str]) -> dict[str, list[int]]: ...


_adapter = TypeAdapter(Sighting)


def parse_sighting(aside: bytes) -> Sighting | None:
    try:
        return _adapter.validate_json(aside[1:])
    except ValidationError:
        return None
