"""HTTP submit to stored verdict in C++, against a plain g++ -O2 and a run."""

import itertools
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.measure import Figure, compared, medians
from benchmarks.served import OPEN_BOARD, Client, data_folder, sample, serving
from judge.languages.cpp.runtime import CppRuntime

_PLAIN = """#include <bits/stdc++.h>
using namespace std;
%s
int main(int count, char**) { cout << Solution().minKnightMoves(count, 5); }
"""


def run() -> Iterator[Figure]:
    source, serial = sample(OPEN_BOARD, "accepted/formula.cpp"), itertools.count()
    # The server finds the precompiled header in the cache, as after the language's first use.
    with closing(CppRuntime([])) as runtime:
        runtime.warm_up()
        runtime.prebuilt.wait(600)
    with tempfile.TemporaryDirectory() as folder, data_folder() as data, serving(data) as server:
        client = Client(server.port)
        Path(folder, "plain.cpp").write_text(_PLAIN % source, encoding="utf-8")

        def plain() -> None:
            subprocess.run(["g++", "-O2", "plain.cpp", "-o", "plain"], cwd=folder, check=True)
            subprocess.run([Path(folder, "plain")], stdout=subprocess.DEVNULL, check=True)

        def submit() -> None:
            # No two sources are alike, so each is compiled.
            client.submit(OPEN_BOARD, f"{source}\nint serial = {next(serial)};", "accepted", "cpp")

        submit()
        base, ours = medians(7, plain, submit)
    yield compared("O(1) solution, open board", ours, base, at_most=0.4)
