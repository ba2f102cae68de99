import json
from contextlib import closing
from dataclasses import asdict, dataclass

import pytest
from pydantic import TypeAdapter

from judge.dispatch import Failed, Job, JobKind, LocalDispatcher, kinds
from judge.grading import Failure, Result, Verdict
from tests.support.knight import RIGHT, SLUG

ODD = "é\0\ud83d"


@pytest.mark.parametrize(
    "value",
    [10**400, ODD, {ODD: [1, 1.0, True]}, float("nan"), json.loads("[" * 300 + "]" * 300)],
    ids=["huge", "text", "keys", "nan", "deep"],
)
def test_a_stored_result_keeps_whatever_a_solution_returned(value):
    failure = Failure(ODD, [value], value, value, ODD, 3, ODD, [value])
    result = Result(Verdict.WRONG_ANSWER, 1, 2, 0.5, 9, (ODD,), failure)
    stored = json.dumps(asdict(result))
    assert json.dumps(kinds.SUBMIT.answer.dump_python(result)) == stored
    assert repr(kinds.SUBMIT.answer.validate_python(json.loads(stored))) == repr(result)


@dataclass(frozen=True)
class Echo:
    case: list[int]


def test_one_entry_makes_a_kind_of_job(catalog, grader, monkeypatch):
    def echo(grader, problem, language, source, case, progress):
        return Echo(case)

    monkeypatch.setattr(kinds, "BY_NAME", {})
    kind = JobKind("echo", TypeAdapter(list[int]), TypeAdapter(Echo), echo)
    assert kinds.BY_NAME["echo"] is kind
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=9)) as dispatcher:
        assert dispatcher.start(kind, Job(SLUG, "python", RIGHT), [2, 1]).wait() == Echo([2, 1])
        with pytest.raises(Failed, match="no longer installed"):
            dispatcher.start(kind, Job("removed", "python", RIGHT), [2, 1]).wait()
        outcomes = dispatcher.meter.read().outcomes
    assert outcomes == {("echo", "python", "done"): 1, ("echo", "python", "judge_error"): 1}
