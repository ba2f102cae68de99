"""The one-way door that a child goes through before it reads anything submitted.

This runs inside the fork server, so it imports nothing from the `judge` package.
"""

import ctypes
import os
import resource
import signal
import stat
import struct

# Stands for the child's own process id in a seccomp filter, until the child fills that in.
OWN_PID = 0x7E57AB1E

_libc = ctypes.CDLL(None, use_errno=True)
_syscall, _prctl, _capset = _libc.syscall, _libc.prctl, _libc.capset

# The same on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_O_PATH = 0o10000000  # Some of conda's Pythons lack os.O_PATH.
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 0, 1 << 1, 1 << 2, 1 << 3
_REMOVE_FILE, _MAKE_FILE, _TRUNCATE = 1 << 5, 1 << 8, 1 << 14
_GRANTS = {
    "list": _READ_DIR,
    "read": _READ_FILE | _READ_DIR,
    "run": _READ_FILE | _EXECUTE,
    # Plain files only: no links, so the host can read the folder without being led out of it.
    "write": _READ_FILE | _READ_DIR | _WRITE_FILE | _MAKE_FILE | _REMOVE_FILE | _TRUNCATE,
}
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
# How many kinds of file access each version of Landlock knows. All of them are denied.
_ACCESS_KINDS = {1: 13, 2: 14, 3: 15, 4: 15}
_LATEST_ACCESS_KINDS = 16


def _check(result: int, what: str) -> int:
    if result < 0:
        raise OSError(f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def _longs(*values: int) -> list[ctypes.c_long]:
    return [ctypes.c_long(value) for value in values]


def landlock_version() -> int:
    return _check(_syscall(*_longs(_CREATE_RULESET, 0, 0, 1)), "Landlock is not available")


def make_ruleset(grants: dict[str, list[str]]) -> int:
    """`grants` lists paths under the names in _GRANTS. Nothing else may be opened."""
    kinds = _ACCESS_KINDS.get(landlock_version(), _LATEST_ACCESS_KINDS)
    known = (1 << kinds) - 1
    handled = struct.pack("Q", known)
    ruleset = _check(_syscall(_CREATE_RULESET, handled, *_longs(len(handled), 0)), "Landlock")
    for name, paths in grants.items():
        for path in paths:
            fd = os.open(path, _O_PATH)
            applies = known if stat.S_ISDIR(os.fstat(fd).st_mode) else _EXECUTE | _READ_FILE
            rule = struct.pack("=Qi", _GRANTS[name] & applies, fd)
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


def confine(parent: int, ruleset: int, bpf: bytes, limits: dict[str, int], kept_fds: int) -> None:
    """Confine this process. `limits` are rlimits by name; `kept_fds` descriptors stay open."""
    _check(_prctl(*_longs(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)), "parent-death signal")
    if os.getppid() != parent:
        raise OSError("the fork server is gone")
    _check(_syscall(*_longs(_RESTRICT_SELF, ruleset, 0)), "Landlock")
    os.closerange(kept_fds, 4096)
    for name, value in ({"NOFILE": 64, "SIGPENDING": 64, "FSIZE": 0} | limits).items():
        _lower(getattr(resource, f"RLIMIT_{name}"), value)
    bpf = bpf.replace(struct.pack("I", OWN_PID), struct.pack("I", os.getpid()))
    code = ctypes.create_string_buffer(bpf, len(bpf))
    program = struct.pack("HP", len(bpf) // 8, ctypes.addressof(code))
    _check(_prctl(*_longs(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER), program), "seccomp")


def _lower(kind: int, value: int) -> None:
    hard = resource.getrlimit(kind)[1]
    if hard != resource.RLIM_INFINITY:
        value = min(value, hard)
    resource.setrlimit(kind, (value, value))
