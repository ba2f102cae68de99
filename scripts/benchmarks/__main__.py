"""scripts/bench [SECTION ...]: exits with 1 if a target is missed."""

import argparse
import importlib
import os
import platform
import sys

from benchmarks.measure import Figure

SECTIONS = [
    "latency",
    "shrinking",
    "replay",
    "load",
    "overhead",
    "baseline",
    "startup",
    "catalog",
    "course",
    "goal",
    "pages",
    "parsing",
    "busy",
    "java",
    "cpp",
    "short",
    "importing",
    "classroom",
    "workers",
]


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default all")
    chosen = parser.parse_args().sections or SECTIONS
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    figures: list[Figure] = []
    for name in chosen:
        section = importlib.import_module(f"benchmarks.{name}")
        print(f"\n{name}: {section.__doc__}")
        for figure in section.run():
            print(f"  {figure}", flush=True)
            figures.append(figure)
    return int(any(figure.missed for figure in figures))


sys.exit(main())
