"""Settings, each of which is also a `KNIGHTSCHOOL_*` environment variable."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = 8197
    browser: bool = True
    timezone: str | None = None  # None: this machine's
    workers: int | None = None  # None: one per core
    queue_limit: int = 64
