"""Eight clients at once, 5,000 submissions. Any error ends the benchmark."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.measure import Figure, bare_start, medians, seconds
from benchmarks.served import OPEN_BOARD, Client, data_folder, sample, serving

_CLIENTS, _BATCHES, _EACH = 8, 25, 25


def run() -> Iterator[Figure]:
    source = sample(OPEN_BOARD, "accepted/formula.py")
    rates, bares, samples = [], [], []
    with data_folder() as data, serving(data) as server, ThreadPoolExecutor(_CLIENTS) as pool:
        clients = [Client(server.port) for _ in range(_CLIENTS)]

        def submit(client: Client) -> None:
            for _ in range(_EACH):
                client.submit(OPEN_BOARD, source, "accepted")

        for _ in range(_BATCHES):
            rates.append(_CLIENTS * _EACH / seconds(lambda: list(pool.map(submit, clients))))
            bares += medians(5, bare_start)
            samples.append(held(server.pid))
    rate, bare = statistics.median(rates), statistics.median(bares)
    yield Figure("verdicts per bare start", rate * bare, f"{rate:.0f} a second", at_least=0.5)
    # By the 1,000th submission SQLite's page cache is full.
    early, late = samples[4], samples[-1]
    for what, before, after in zip(("KiB resident", "descriptors"), early, late, strict=True):
        label = f"{what}, after 5,000 / after 1,000"
        yield Figure(label, after / before, f"{after:,} / {before:,}", at_most=1.05)


def held(pid: int) -> tuple[int, int]:
    """Memory and open descriptors of a process and all its descendants."""
    folder = Path(f"/proc/{pid}")
    memory = int((folder / "statm").read_text().split()[1]) * 4
    # The kernel hides the descriptors of a process that cannot be dumped from all but root.
    try:
        descriptors = len(list((folder / "fd").iterdir()))
    except PermissionError:
        descriptors = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(") ")[2].split()[1]) == pid:
                more_memory, more_descriptors = held(int(stat.parent.name))
                memory, descriptors = memory + more_memory, descriptors + more_descriptors
        except OSError:
            continue
    return memory, descriptors
