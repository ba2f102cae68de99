"""Shrinking and diagnosis give up when their time is spent, which a busy machine would decide."""

from dataclasses import replace

from judge.catalog import suite_of
from judge.grading.budgets import Budgets
from judge.grading.judging import judge_submission

UNHURRIED = Budgets(
    least_shrinking=30, most_shrinking=30, probing_solution=30, probing_specimens=30
)


def judged_within(budgets, grader, problem, language, source):
    """A shrunk but undiagnosed result, from a grader that was made with other budgets."""

    def work(solution):
        return judge_submission(replace(solution, budgets=budgets), suite_of(problem))

    return grader.attempt(problem, language, source, None, work)
