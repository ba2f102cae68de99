"""Ids that are unique across databases and sort in the order that a process made them."""

import os
import re
import threading
import time
from datetime import UTC, datetime

_lock = threading.Lock()
_latest = 0


def new_id() -> str:
    global _latest
    with _lock:
        _latest = max(_latest + 1, time.time_ns())
        return f"{_latest:016x}{os.urandom(8).hex()}"


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None


def made_at(which: str) -> datetime:
    """When `new_id` made an id, by the machine's clock."""
    return datetime.fromtimestamp(int(which[:16], 16) / 1e9, UTC)
