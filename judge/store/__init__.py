"""The database. Each module of queries takes a connection from `Store.read` or `Store.write`."""

from sqlalchemy import Connection

from judge.store.database import LOCAL_LEARNER, Store, look_for
from judge.store.errors import STOPPING, StoreAway, StoreError
from judge.store.ids import is_id, new_id
from judge.store.sqlite import FILE_NAME

__all__ = [
    "FILE_NAME",
    "LOCAL_LEARNER",
    "STOPPING",
    "Connection",
    "Store",
    "StoreAway",
    "StoreError",
    "is_id",
    "look_for",
    "new_id",
]
