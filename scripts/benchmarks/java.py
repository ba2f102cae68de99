"""HTTP submit to stored verdict in Java, each source new, against a plain javac and java."""

import itertools
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, compared, seconds
from benchmarks.served import OPEN_BOARD, Client, data_folder, sample, serving
from judge.languages import Status
from judge.languages.java import jdk

_ROUNDS = 7
# As a learner does, it leaves time for spare runners to start.
_PAUSE_SECONDS = 3
_FIRST_PAUSE_SECONDS = 10
_MAIN = """
class Main {
    public static void main(String[] args) {
        System.out.println(new Solution().minKnightMoves(5, 5));
    }
}
"""


def run() -> Iterator[Figure]:
    tools = jdk.find()
    if isinstance(tools, Status):
        print(f"  not measured: {tools.detail}")
        return
    source, numbers = sample(OPEN_BOARD, "accepted/formula.java"), itertools.count()
    with data_folder() as data, serving(data) as server, tempfile.TemporaryDirectory() as folder:
        client = Client(server.port)
        Path(folder, "Solution.java").write_text(source + _MAIN, encoding="utf-8")

        def submit() -> None:
            client.submit(OPEN_BOARD, f"{source}// {next(numbers)}\n", "accepted", "java")

        def plain() -> None:
            subprocess.run([tools.javac, "Solution.java"], cwd=folder, check=True)
            running = [str(tools.java), "-cp", ".", "Main"]
            subprocess.run(running, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        submit()
        time.sleep(_FIRST_PAUSE_SECONDS)
        plains, paused = [], []
        for _ in range(_ROUNDS):
            plains.append(seconds(plain))
            paused.append(seconds(submit))
            time.sleep(_PAUSE_SECONDS)
        hurried = [seconds(submit) for _ in range(_ROUNDS + 1)][1:]
    base = statistics.median(plains)
    yield compared("O(1) solution, 3 s apart", statistics.median(paused), base, 0.3)
    yield compared("the same, back to back", statistics.median(hurried), base, 0.3)
