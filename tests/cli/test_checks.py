"""`doctor` and `problems check`."""

import shutil

from judge import paths
from tests.support.tiny_problem import write_problem


def test_doctor_names_the_confinement(knightschool, tmp_path):
    done = knightschool("doctor")
    assert done.returncode == 0, done.stdout
    assert "Landlock" in done.stdout
    assert not (tmp_path / "data").exists()


def test_doctor_says_how_to_mend_the_data_folder(knightschool, tmp_path):
    (tmp_path / "data").touch()
    done = knightschool("doctor")
    assert done.returncode == 1
    assert "FAIL  Cannot save to the data folder" in done.stdout
    assert "KNIGHTSCHOOL_DATA" in done.stdout


def test_checking_a_folder_without_problems_is_not_a_pass(knightschool, tmp_path):
    done = knightschool("problems", "check", tmp_path)
    assert done.returncode == 2
    assert "There is no problem in" in done.stderr


def test_a_broken_problem_fails_alone_or_in_its_folder(knightschool, tmp_path):
    problem = tmp_path / "mine" / "broken"
    shutil.copytree(paths.PROBLEMS / "minimum-knight-moves", problem)
    (problem / "problem.toml").write_text("title = ")
    for folder in (problem, problem.parent):
        done = knightschool("problems", "check", folder)
        assert done.returncode == 1, done.stderr
        assert "problem.toml" in done.stdout
        assert "0 passed, 1 failed" in done.stdout


def test_a_broken_plan_is_named_by_doctor_and_by_the_check(knightschool, tmp_path):
    mine = write_problem(tmp_path / "mine").parent
    day = 'name = "One"\nabout = "Sums."\nproblems = ["add", "word-ladder", "absent"]\n'
    (mine / "week.toml").write_text(f'title = "Week"\n[[days]]\n{day}')
    for command in (("doctor", "--problems", mine), ("problems", "check", mine)):
        done = knightschool(*command)
        assert done.returncode == 1
        assert done.stdout.count("FAIL") == 1 and "week.toml" in done.stdout
        assert "'absent'" in done.stdout
