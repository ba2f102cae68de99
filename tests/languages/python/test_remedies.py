import importlib.util
import sys
from dataclasses import replace

import pytest

from judge.languages.python import runtime, sandboxes
from judge.sandbox import SandboxError


def does_not_start(private):
    raise SandboxError("the guest trapped")


@pytest.mark.parametrize(
    ("version", "installed", "says"),
    [
        ((3, 11), False, "with Python 3.12 or newer"),
        ((3, 13), False, "needs pyeryx and psutil"),
        ((3, 13), True, "Delete its unpacked runtime, FOLDER,"),
    ],
)
def test_the_portable_sandboxs_remedy_fits_the_cause(monkeypatch, version, installed, says):
    with monkeypatch.context() as patch:
        patch.setenv("KNIGHTSCHOOL_SANDBOX", "portable")
        patch.setattr(runtime, "KINDS", [replace(sandboxes.KINDS[1], open=does_not_start)])
        patch.setattr(sandboxes, "_runtime_folder", lambda: "FOLDER")
        patch.setattr(importlib.util, "find_spec", lambda name: installed)
        patch.setattr(sys, "version_info", version)
        status = runtime.PythonRuntime([]).status
    assert "the guest trapped" in status.detail
    assert says in status.remedy
    assert ("3.12" in status.remedy) == (version < (3, 12))
