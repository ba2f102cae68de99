"""A second start, and the problem list, with 500 problems against the built-in ones alone."""

import shutil
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import Figure, compared, medians
from benchmarks.served import Client, data_folder, serving
from judge import paths
from judge.catalog import Catalog

MANY = 500


def run() -> Iterator[Figure]:
    with data_folder() as few_data, data_folder() as many_data, data_folder() as added:
        few = fill(added)
        more = {"KNIGHTSCHOOL_PROBLEMS": str(added), "KNIGHTSCHOOL_CACHE": str(added / ".cache")}
        plain = {"KNIGHTSCHOOL_CACHE": more["KNIGHTSCHOOL_CACHE"]}
        rounds = [(_start(few_data, plain), _start(many_data, more)) for _ in range(5)]
        small, large = map(statistics.median, zip(*rounds[1:], strict=True))
        yield compared(f"second start, {MANY} problems / {few}", large, small, at_most=2)
        with serving(few_data, plain) as base, serving(many_data, more) as full:
            clients = Client(full.port), Client(base.port)
            clients[0].request("GET", f"/problems/copy-{MANY - 1}")
            large, small = medians(31, *(partial(c.request, "GET", "/problems") for c in clients))
            yield compared(f"problem list, {MANY} problems / {few}", large, small, at_most=2)


def fill(root: Path) -> int:
    """Copy the built-in problems, each under a title of its own. Returns how many there are."""
    built_in = Catalog([paths.PROBLEMS]).problems()
    for number in range(len(built_in), MANY):
        model, copy = built_in[number % len(built_in)], root / f"copy-{number}"
        shutil.copytree(model.folder, copy, ignore=shutil.ignore_patterns("*.java", "*.cpp"))
        file = copy / "problem.toml"
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace(model.title, f"{model.title} {number}", 1), encoding="utf-8")
    return len(built_in)


def _start(data: Path, settings: dict[str, str]) -> float:
    began = time.perf_counter()
    with serving(data, settings):
        return time.perf_counter() - began
