"""The one-way door that a child goes through before it reads anything submitted.

This runs inside the fork server, so it imports nothing from the `judge` package.
"""

import ctypes
import os
import resource
import signal
import stat
import struct

_libc = ctypes.CDLL(None, use_errno=True)
_syscall, _prctl, _capset = _libc.syscall, _libc.prctl, _libc.capset

# The same on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
# How many kinds of file access each version of Landlock knows. All of them are denied.
_ACCESS_KINDS = {1: 13, 2: 14, 3: 15, 4: 15}
_LATEST_ACCESS_KINDS = 16

# Stacks take address space long before they take memory. The host watches real memory.
_STACK_ROOM = 1280 * 2**20


def _check(result: int, what: str) -> int:
    if result < 0:
        raise OSError(f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def _longs(*values: int) -> list[ctypes.c_long]:
    return [ctypes.c_long(value) for value in values]


def landlock_version() -> int:
    return _check(_syscall(*_longs(_CREATE_RULESET, 0, 0, 1)), "Landlock is not available")


def make_ruleset(readable: list[str], listable: list[str]) -> int:
    kinds = _ACCESS_KINDS.get(landlock_version(), _LATEST_ACCESS_KINDS)
    handled = struct.pack("Q", (1 << kinds) - 1)
    ruleset = _check(_syscall(_CREATE_RULESET, handled, *_longs(len(handled), 0)), "Landlock")
    for paths, wanted in ((readable, _READ_FILE | _READ_DIR), (listable, _READ_DIR)):
        for path in paths:
            fd = os.open(path, os.O_PATH)
            access = wanted if stat.S_ISDIR(os.fstat(fd).st_mode) else _READ_FILE
            rule = struct.pack("=Qi", access, fd)
            _check(_syscall(*_longs(_ADD_RULE, ruleset, 1), rule, *_longs(0)), f"Landlock, {path}")
            os.close(fd)
    return ruleset


def restrict_server() -> None:
    """Give up, once, what neither the fork server nor any child needs."""
    _check(_prctl(*_longs(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)), "no_new_privs")
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION_3, 0))
    _check(_capset(header, bytes(24)), "dropping capabilities")
    # A core handler that reads from a pipe ignores RLIMIT_CORE, but not this.
    _check(_prctl(*_longs(_PR_SET_DUMPABLE, 0, 0, 0, 0)), "turning off core dumps")
    _lower(resource.RLIMIT_CORE, 0)
    _lower(resource.RLIMIT_FSIZE, 0)


def confine(parent: int, ruleset: int, bpf: bytes, own_pid_mark: int, memory_mb: int) -> None:
    """Confine this process, leaving it descriptors 0 to 4."""
    _check(_prctl(*_longs(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)), "parent-death signal")
    if os.getppid() != parent:
        raise OSError("the fork server is gone")
    _check(_syscall(*_longs(_RESTRICT_SELF, ruleset, 0)), "Landlock")
    os.closerange(5, 4096)
    _lower(resource.RLIMIT_NOFILE, 64)
    _lower(resource.RLIMIT_SIGPENDING, 64)
    _lower(resource.RLIMIT_AS, memory_mb * 2**20 + _STACK_ROOM)
    bpf = bpf.replace(struct.pack("I", own_pid_mark), struct.pack("I", os.getpid()))
    code = ctypes.create_string_buffer(bpf, len(bpf))
    program = struct.pack("HP", len(bpf) // 8, ctypes.addressof(code))
    _check(_prctl(*_longs(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER), program), "seccomp")


def _lower(kind: int, value: int) -> None:
    hard = resource.getrlimit(kind)[1]
    if hard != resource.RLIM_INFINITY:
        value = min(value, hard)
    resource.setrlimit(kind, (value, value))
