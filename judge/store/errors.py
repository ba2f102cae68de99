"""Failures of the disk or the database, in words that say what to do."""

STOPPING = "The server is stopping. Try again once it is back."


class StoreError(Exception):
    pass


class StoreAway(StoreError):
    """The database server is out of reach or busy, which usually passes."""
