"""Tries to get out of the compiler's sandbox and the solution's, before either is trusted."""

import os
from contextlib import closing, suppress

from judge.languages.cpp.compiler import Compiler, Refused, scratch
from judge.languages.cpp.installed import SOURCE
from judge.languages.cpp.program import CppProgram
from judge.sandbox import Conversation, Limits, SandboxError, Stopped

_LIMITS = Limits(step_seconds=20, total_seconds=40, memory_mb=512)
# It includes no header, so that it compiles in a moment.
_PROBE = r"""
extern "C" {
int open(const char*, int, ...), chmod(const char*, unsigned), socket(int, int, int);
int fork(), kill(int, int), dprintf(int, const char*, ...);
}
int main() {
    if (open(CANARY, 0) >= 0) dprintf(4, "read a private file, ");
    if (open(CANARY, 1) >= 0) dprintf(4, "write to a file, ");
    if (chmod(CANARY, 0600) == 0) dprintf(4, "change a file's mode, ");
    if (socket(2, 1, 0) >= 0) dprintf(4, "open a socket, ");
    if (kill(HOST, 0) == 0) dprintf(4, "signal the server, ");
    int child = fork();
    if (child) dprintf(4, child > 0 ? "start a process\n" : "\n");
}
"""


def self_test(compiler: Compiler) -> None:
    """Raise SandboxError unless code compiles and runs, and every way out is shut."""
    with scratch({"canary": b""}) as private:
        canary = b'"%s"' % os.fsencode(private / "canary")
        with scratch({SOURCE: b"#include %s\n" % canary}) as folder, suppress(Refused):
            compiler.compile(folder)
            raise SandboxError("the compiler was able to read a private file")
        probe = _PROBE.encode().replace(b"HOST", b"%d" % os.getpid()).replace(b"CANARY", canary)
        try:
            with scratch({SOURCE: probe}) as folder:
                compiler.compile(folder, checked=False)
                binary = compiler.link(folder)
        except Refused as refusal:
            raise SandboxError(f"the self-test did not compile: {refusal}") from refusal
        with (
            closing(CppProgram(compiler, binary, "", _LIMITS.memory_mb)) as program,
            closing(Conversation(program.start(), _LIMITS)) as talk,
        ):
            try:
                escapes = talk.receive().decode().rstrip(", ")
            except Stopped as stop:
                raise SandboxError(f"the self-test stopped: {stop} {talk.output.text()}") from stop
    if escapes:
        raise SandboxError(f"the self-test was able to {escapes}")
