"""The database. Each module of queries takes a connection from `Store.read` or `Store.write`."""

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from judge.store.database import LOCAL_LEARNER, Store, look_for
from judge.store.errors import STOPPING, StoreAway, StoreError
from judge.store.ids import is_id, new_id
from judge.store.sqlite_files import FILE_NAME

__all__ = [
    "FILE_NAME",
    "LOCAL_LEARNER",
    "STOPPING",
    "Connection",
    "IntegrityError",
    "Store",
    "StoreAway",
    "StoreError",
    "is_id",
    "look_for",
    "new_id",
]
