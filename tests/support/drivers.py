"""Talks to a language's driver directly, with a signature and no problem."""

from contextlib import closing

import pytest

from judge.languages import LANGUAGES, round_trip, wire
from judge.sandbox import Conversation, Limits


def runtime_of(grader, language):
    """The grader's own, with C++'s precompiled header ready: every compile is then quick."""
    locate = LANGUAGES[language].locate
    if locate and not (found := locate()).ready:
        pytest.skip(f"{language}: {found.detail}")
    status = grader.status(language)
    assert status.ready, status.detail
    runtime = grader._runtime(language)
    runtime.warm_up()
    if language == "cpp":
        runtime.prebuilt.wait(600)
    return runtime


def replies_of(runtime, source, signature, *cases, memory_mb=512):
    """Each case's value, `Unfit` or `Fault`, or only the fault that stopped the loading."""
    program = round_trip.program_for(signature, runtime.prepare(source, signature, memory_mb))
    limits = Limits(step_seconds=20, total_seconds=60, memory_mb=memory_mb, waiting_seconds=20)
    with closing(program), closing(Conversation(program.start(), limits)) as talk:
        talk.send(b"".join(map(wire.request, cases)))
        if (line := talk.receive()) != wire.LOADED:
            return [wire.parse_reply(line)]
        replies = [wire.parse_reply(talk.receive()) for _ in cases]
        talk.settle()
    return [each.value if isinstance(each, wire.Returned) else each for each in replies]
