"""How large a host lets a learner's record grow by importing."""

from judge.practice.transfer.document import MAX_RECORD_BYTES
from judge.practice.transfer.reading import TOO_LARGE
from judge.refusals import TooLarge
from judge.store import Connection, transfer

MIB = 1024 * 1024


def check(db: Connection, learner: str, quota_mib: int | None, added_bytes: int) -> None:
    if quota_mib is None or not added_bytes:
        return
    held = transfer.size_of_record(db, learner)
    if held + added_bytes > quota_mib * MIB:
        raise TooLarge(
            f"Your record holds {held / MIB:,.1f} MiB and this would add {added_bytes / MIB:,.1f} "
            f"MiB, which is over this server's import quota of {quota_mib:,} MiB. "
            "Nothing was imported. Ask its host for more room."
        )


def largest_file(quota_mib: int | None) -> tuple[int, str]:
    """The most bytes that a record file may have, and what to say of a larger one."""
    if quota_mib is None or quota_mib * MIB >= MAX_RECORD_BYTES:
        return MAX_RECORD_BYTES, TOO_LARGE
    return quota_mib * MIB, (
        f"The file is over this server's import quota of {quota_mib:,} MiB. "
        "Nothing was imported. Ask its host for more room."
    )
