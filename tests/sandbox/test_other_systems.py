"""The native sandbox on systems and builds of Python unlike the one that runs the tests."""

import os
import re

import pytest

from judge import paths
from judge.grading import Grader
from judge.sandbox.linux import readable
from judge.sandbox.linux.memory_file import sealed_file
from tests.support.solutions import solution

pytestmark = pytest.mark.native_only


def test_thousands_of_libraries_beside_the_standard_library(monkeypatch, tmp_path, doubling):
    libraries = [tmp_path / f"lib{'long' * 20}{number}.so" for number in range(3000)]
    for library in libraries:
        library.write_text("2")
    own = readable.python_paths()
    monkeypatch.setattr(readable, "python_paths", lambda: own + libraries)
    source = solution(f"return n * int(open({str(libraries[-1])!r}).read())")
    with Grader() as grader:
        assert "Landlock" in grader.status().detail
        assert grader.submit(doubling, "python", source).verdict == "accepted"


def test_a_sealed_file_holds_its_content_and_cannot_change():
    with sealed_file("test", b"content") as file:
        assert file.read() == b"content"
        assert not os.get_inheritable(file.fileno())
        with pytest.raises(PermissionError):
            os.pwrite(file.fileno(), b"x", 0)
        for size in (0, 100):
            with pytest.raises(PermissionError):
                os.ftruncate(file.fileno(), size)


def test_nothing_uses_a_name_that_some_builds_of_python_lack():
    lacking = (
        r"\b(os\.(memfd_create|MFD_\w+|O_PATH|pidfd_\w+)|fcntl\.F_\w*SEAL\w*|signal\.pidfd\w+)"
    )
    used = [
        f"{file}: {line}"
        for file in paths.PACKAGE.rglob("*.py")
        for line in file.read_text("utf-8").splitlines()
        if re.search(lacking, line.partition("#")[0])
    ]
    assert used == []
