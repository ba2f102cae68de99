"""The checks of mistakes.toml and sizes.py, each shown to fail."""

import pytest

from judge.authoring.checks import check_problem
from judge.catalog import load_problem
from tests.support.tiny_problem import solution, write_problem

MISTAKES = """\
probes = [[2, 0]]
[[mistakes]]
sample = "minus"
says = "It subtracts."
fails_on = [2, 1]
variants = [{ old = "a - b", new = "b - a", fails_on = [2, 1] }]
[[mistakes]]
sample = "times"
says = "It multiplies."
fails_on = [3, 1]
"""
SIZES = """\
LABEL, SMALLEST, LARGEST, COUNT = "|a| + |b|", 0, 12, 277
def size(a, b):
    return abs(a) + abs(b)
def of_size(rng, size):
    return size // 2, size - size // 2
def every_input():
    pairs = [(a, b) for a in range(-9, 10) for b in range(-9, 10) if size(a, b) <= 12]
    return sorted(pairs, key=lambda pair: size(*pair))
"""
TIMES = "solutions/wrong_answer/times.py"
SOUND = {"mistakes.toml": MISTAKES, "sizes.py": SIZES, TIMES: solution("a * b")}


def failures(tmp_path, grader, changes):
    findings = check_problem(load_problem(write_problem(tmp_path, SOUND | changes)), grader)
    return [finding.text for finding in findings if not finding.ok]


def edited(name, old, new):
    assert old in SOUND[name]
    return {name: SOUND[name].replace(old, new, 1)}


def test_sound_files_pass(tmp_path, grader):
    assert failures(tmp_path, grader, {}) == []


FAULTS = [
    (edited("mistakes.toml", "says", "tells"), "mistakes[0].tells: unknown key"),
    (edited("mistakes.toml", "[2, 0]", "[9, 9]"), "probes[0]: "),
    (edited("mistakes.toml", "[3, 1]", "[3]"), "mistakes[1].fails_on: "),
    (edited("mistakes.toml", '"times"', '"over"'), "has no over.py"),
    (edited("mistakes.toml", "multiplies", "subtracts"), "is used twice"),
    (edited("mistakes.toml", '"a - b"', '"a % b"'), "must occur once in minus.py"),
    (edited("mistakes.toml", "[3, 1]", "[2, 2]"), "times is right on a = 2, b = 2"),
    ({TIMES: solution("-a + b")}, "times answers every probe as minus (variant 1) does"),
    ({TIMES: solution("a // b")}, "times crashes or is slow on a = 2, b = 0"),
    ({TIMES: solution("__import__('random').SystemRandom().getrandbits(30)")}, "its sentence"),
    (edited("sizes.py", "277", "278"), "yields 277 inputs, but COUNT is 278"),
    (edited("sizes.py", "277", "276"), "yields more inputs"),
    (edited("sizes.py", "size // 2, size - size // 2", "size, 0"), "of_size: [10, 0]"),
    (edited("sizes.py", "<= 12", "<= 13"), "every_input: [-9, -4]"),
    (edited("sizes.py", "0, 12", "0, 11"), "its size, 12, is not from"),
    (edited("sizes.py", ": size(*pair)", ": pair"), "after a larger input"),
    (edited("sizes.py", "sorted(pairs", "sorted(pairs * 2"), "yields [0, 0] twice"),
    (
        {"sizes.py": SIZES.replace("277", "276").replace("pair))", "pair))[1:]")},
        "leaves out [0, 0]",
    ),
]


@pytest.mark.parametrize(("changes", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_each_fault_is_found(tmp_path, grader, changes, message):
    found = failures(tmp_path, grader, changes)
    assert any(message in text for text in found), found
