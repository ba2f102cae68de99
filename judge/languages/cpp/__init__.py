"""C++ solutions, compiled by the machine's own g++."""

import re
from collections.abc import Sequence
from pathlib import Path

from judge.languages.cpp.installed import locate
from judge.languages.cpp.standalone import standalone
from judge.languages.cpp.starter import starter
from judge.languages.language import Language, Program, Runtime, Status
from judge.sandbox import SandboxError
from judge.values import Signature

_REMEDY = (
    "Use g++ 10 or newer on Linux 5.13 or newer, with Landlock enabled (it must be listed in "
    "/sys/kernel/security/lsm) and libseccomp installed (libseccomp2 on Debian and Ubuntu)."
)


class _UnavailableRuntime:
    def __init__(self, status: Status) -> None:
        self.status = status

    def warm_up(self) -> None:
        """There is nothing to warm."""

    def prepare(self, source: str, signature: Signature, memory_mb: int) -> Program:
        raise SandboxError(self.status.detail)

    def rest(self) -> None:
        """Nothing waits."""

    def close(self) -> None:
        """It holds nothing."""


def _runtime(private: Sequence[Path]) -> Runtime:
    if not (found := locate()).ready:
        return _UnavailableRuntime(found)
    from judge.languages.cpp.runtime import CppRuntime

    try:
        return CppRuntime(private)
    except (SandboxError, OSError) as error:
        return _UnavailableRuntime(Status(False, f"C++ cannot be judged here: {error}.", _REMEDY))


_TELL = re.compile(r"^[ \t]*(public\s*:|#include\s*[<\"]|using\s+namespace\b)", re.M)
CPP = Language("cpp", "C++", ".cpp", _TELL, starter, standalone, _runtime, locate, (".cc", ".cxx"))
