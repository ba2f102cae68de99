"""Files that live in memory, and that nobody can change once they are made."""

import ctypes
import fcntl
import os
from typing import BinaryIO

# conda's Pythons are built against an old C library, so they lack os.memfd_create and these names.
_libc = ctypes.CDLL(None, use_errno=True)
_MFD_CLOEXEC, _MFD_ALLOW_SEALING = 1, 2
_F_ADD_SEALS = 1033
_SEAL_SEAL, _SEAL_SHRINK, _SEAL_GROW, _SEAL_WRITE = 1, 2, 4, 8


def sealed_file(name: str, content: bytes) -> BinaryIO:
    """An open file that holds `content`, at its start. The caller closes it."""
    fd = _libc.memfd_create(name.encode(), _MFD_CLOEXEC | _MFD_ALLOW_SEALING)
    if fd < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"memfd_create: {os.strerror(number)}")
    try:
        with open(fd, "wb", closefd=False) as file:
            file.write(content)
            file.seek(0)
        fcntl.fcntl(fd, _F_ADD_SEALS, _SEAL_SEAL | _SEAL_SHRINK | _SEAL_GROW | _SEAL_WRITE)
    except BaseException:
        os.close(fd)
        raise
    return open(fd, "rb")
