import os
import threading

import pytest

from judge.grading import Grader
from judge.grading.idleness import Idleness
from judge.languages import LANGUAGES
from tests.support.processes import descendants, eventually


def test_a_language_never_rests_while_in_use():
    rested, ticks = [], threading.Semaphore(0)
    idleness = Idleness(0.01, rested.append, ticks.release)
    with idleness.using("java"):
        with idleness.using("java"), idleness.using("cpp"):
            pass
        assert eventually(lambda: rested) and all(ticks.acquire(timeout=20) for _ in range(30))
        assert set(rested) == {"cpp"}
    assert eventually(lambda: "java" in rested)
    idleness.close()


@pytest.mark.parametrize("language", ["java", "cpp"])
def test_an_idle_language_keeps_no_process_and_judges_again(catalog, language):
    problem = catalog.get("minimum-knight-moves")
    source = LANGUAGES[language].starter(problem.signature)
    with Grader(idle_seconds=1) as grader:
        if not (offer := grader.offer(language)).ready:
            pytest.skip(offer.detail)
        grader.run(problem, "python", "pass", [[1, 2]])
        before = descendants(os.getpid())

        def added():
            # Python's fork server makes its spares in its own time.
            return descendants(os.getpid()) - before.union(*map(descendants, before))

        first = grader.run(problem, language, source, [[1, 2]])
        assert first.verdict != "judge_error" and added()
        assert eventually(lambda: not added())
        assert grader.run(problem, language, source, [[1, 2]]).verdict == first.verdict
