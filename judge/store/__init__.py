"""The database. Each module of queries takes a connection from `Store.read` or `Store.write`."""

from sqlalchemy import Connection

from judge.store.database import LOCAL_LEARNER, Store
from judge.store.errors import StoreError
from judge.store.ids import is_id, new_id

__all__ = ["LOCAL_LEARNER", "Connection", "Store", "StoreError", "is_id", "new_id"]
