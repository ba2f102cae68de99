"""One bubblewrap process per case. It isolates each case; we isolate each submission."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, bare_start, compared, medians, seconds
from benchmarks.overhead import open_board, script
from benchmarks.served import OPEN_BOARD, sample
from judge.catalog import suite_of


def run() -> Iterator[Figure]:
    if not shutil.which("bwrap"):
        print("  Not measured: bwrap is not installed.")
        return
    problem = open_board()
    command = ["bwrap", "--unshare-all", "--die-with-parent"]
    for folder in ("/usr", "/lib", "/lib64", sys.base_prefix):
        command += ["--ro-bind-try", folder, folder]
    command += [str(Path(sys.executable).resolve()), "-I", "-S", "-c"]
    command.append(script(problem, sample(OPEN_BOARD, "accepted/formula.py")))
    total, bares = 0.0, []
    for number, case in enumerate(suite_of(problem)):
        given = json.dumps([[case.args, case.expected]]).encode()
        total += seconds(lambda: subprocess.run(command, input=given, check=True))  # noqa: B023
        if number % 20 == 0:
            bares += medians(1, bare_start)
    what = f"O(1) solution, {len(suite_of(problem))} cases / bare start"
    yield compared(what, total, sorted(bares)[len(bares) // 2])
