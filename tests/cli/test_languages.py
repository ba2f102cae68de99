"""The commands with Java and C++, and on a machine that has neither."""

import shutil

import pytest

from tests.support.tiny_problem import write_problem
from tests.support.workspace import FIRST, solution


@pytest.fixture
def no_compilers(tmp_path):
    return {"PATH": tmp_path, "JAVA_HOME": ""}


@pytest.mark.parametrize(
    ("name", "language", "tool"), [("mine.java", "java", "javac"), ("mine.cc", "cpp", "g++")]
)
def test_a_files_ending_gives_its_language(
    knightschool, tmp_path, no_compilers, name, language, tool
):
    file = tmp_path / name
    file.write_text(solution(extension=language))
    refused = knightschool("judge", FIRST, file, env=no_compilers)
    assert refused.returncode == 2
    assert "install" in refused.stderr.lower()

    if not shutil.which(tool):
        pytest.skip(f"{tool} is not on PATH")
    done = knightschool("judge", FIRST, file)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Accepted" in done.stdout


def test_to_the_doctor_a_missing_language_is_advice(knightschool, no_compilers):
    done = knightschool("doctor", env=no_compilers)
    assert done.returncode == 0, done.stdout
    healthy, java, cpp = done.stdout.split("  note  ")
    assert "ok    Python" in healthy
    assert java.startswith("Java (optional)") and "install" in java.lower()
    assert cpp.startswith("C++ (optional)") and "install" in cpp.lower()


def test_a_sample_that_cannot_be_judged_is_not_a_pass(knightschool, tmp_path, no_compilers):
    folder = write_problem(tmp_path, {"solutions/accepted/plus.java": "class Solution {}"})
    done = knightschool("problems", "check", folder, env=no_compilers)
    assert done.returncode == 1, done.stderr
    assert "FAIL  Java cannot be judged here." in done.stdout
    assert "Not checked: accepted/plus.java." in done.stdout
    assert "ok    accepted/plus.py: accepted" in done.stdout
    assert " 1 failed" in done.stdout
