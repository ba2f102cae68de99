"""The system calls that confined code may make. Every other one fails with EPERM."""

import errno
import fcntl
import os
import signal
import socket
import termios
from functools import cache

from judge.sandbox.linux.confine import OWN_PID
from judge.sandbox.process import SandboxError

_ALWAYS = """
    read readv pread64 write writev close lseek dup dup2 dup3 getdents64 getcwd
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    brk mmap munmap mremap mprotect madvise
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer pause
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity
    clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep
    poll ppoll select pselect6
    getpid gettid getuid geteuid getgid getegid getrusage getrlimit getrandom uname sysinfo
    exit exit_group
"""
# Landlock decides what may be executed, and a program that is executed stays confined.
_FOR_PROGRAMS = "execve arch_prctl getppid getcpu statfs fstatfs mincore membarrier umask"
# Landlock decides where.
_FOR_WRITERS = "open openat pwrite64 ftruncate fallocate unlink unlinkat"
_PR_SET_NAME = 15
_CLONE_THREAD = 0x10000
# Early versions of Landlock let O_TRUNC empty a file that is only readable.
_CHANGES_A_FILE = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# F_SETOWN and F_SETLEASE are left out: they reach other processes.
_HARMLESS_FCNTL = (
    fcntl.F_DUPFD,
    fcntl.F_DUPFD_CLOEXEC,
    fcntl.F_GETFD,
    fcntl.F_SETFD,
    fcntl.F_GETFL,
    fcntl.F_SETFL,
)


@cache
def build_filter(program: bool = False, writer: bool = False) -> bytes:
    """The filter as BPF for this architecture. A call through any other ABI kills the process."""
    try:
        import pyseccomp as seccomp
    except (ImportError, OSError, RuntimeError) as error:
        raise SandboxError(f"libseccomp could not be loaded ({error})") from error

    arg, allow = seccomp.Arg, seccomp.ALLOW
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    rules.set_attr(seccomp.Attr.ACT_BADARCH, seccomp.KILL_PROCESS)

    def add(action: int, call: str, *conditions: object) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, call) >= 0:
            rules.add_rule(action, call, *conditions)

    for call in f"{_ALWAYS} {_FOR_PROGRAMS * program} {_FOR_WRITERS * writer}".split():
        add(allow, call)
    if program:
        add(allow, "prctl", arg(0, seccomp.EQ, _PR_SET_NAME))
        # Java makes one before it opens any file channel. A connected pair reaches only itself.
        local, stream = arg(0, seccomp.EQ, socket.AF_UNIX), arg(1, seccomp.EQ, socket.SOCK_STREAM)
        add(allow, "socketpair", local, stream)
    if writer:
        # A linker marks its output executable. Landlock does not govern modes, so that is ignored.
        for call in ("chmod", "fchmod", "fchmodat"):
            add(seccomp.ERRNO(0), call)
    else:
        add(allow, "open", arg(1, seccomp.MASKED_EQ, _CHANGES_A_FILE, 0))
        add(allow, "openat", arg(2, seccomp.MASKED_EQ, _CHANGES_A_FILE, 0))
    for command in _HARMLESS_FCNTL:
        add(allow, "fcntl", arg(1, seccomp.EQ, command))
    add(allow, "ioctl", arg(1, seccomp.EQ, termios.FIOCLEX))
    add(allow, "clone", arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # A filter cannot see clone3's flags; on ENOSYS the C library falls back to clone.
    add(seccomp.ERRNO(errno.ENOSYS), "clone3")
    # abort() may signal its own process. SIGKILL may not: that one marks a fault outside it.
    add(allow, "tgkill", arg(0, seccomp.EQ, OWN_PID), arg(2, seccomp.EQ, signal.SIGABRT))
    add(allow, "prlimit64", arg(0, seccomp.EQ, 0), arg(2, seccomp.EQ, 0))
    # Solutions often raise their stack limit. That reports success and changes nothing.
    add(seccomp.ERRNO(0), "prlimit64", arg(0, seccomp.EQ, 0), arg(2, seccomp.NE, 0))
    add(seccomp.ERRNO(0), "setrlimit")

    # The filter is far smaller than a pipe's buffer, and a pipe needs no free disk.
    reading, writing = os.pipe()
    with open(reading, "rb") as source:
        with open(writing, "wb") as sink:
            rules.export_bpf(sink)
        return source.read()
