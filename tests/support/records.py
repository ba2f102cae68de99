"""Record files for tests of export and import."""

import json
from datetime import UTC, datetime, timedelta

SLUG = "minimum-knight-moves"
START = datetime(2026, 1, 5, 12, tzinfo=UTC)


def attempt(number, verdict, problem=SLUG, source="# café ♞\n"):
    """A submission and its event."""
    which, at = f"{number:032x}", (START + timedelta(minutes=number)).isoformat()
    failure = {"message": "Wrong.", "args": [1, 2], "expected": 1, "got": 3, "diagnosis": "Signs."}
    right = verdict == "accepted"
    result = {"verdict": verdict, "passed": 1, "total": 2, "failure": None if right else failure}
    sent = {"language": "python", "created": at, "source": source, "cancelled": False}
    event = {"id": which, "problem": problem, "at": at, "kind": "accepted" if right else "failed"}
    return {"id": which, "problem": problem, **sent, "result": result}, event


def sample(**parts):
    attempts = attempt(1, "wrong_answer"), attempt(2, "accepted"), attempt(3, "accepted", "gone")
    return {
        "format": "knightschool-record",
        "version": 1,
        "exported": START.isoformat(),
        "submissions": [submission for submission, _ in attempts],
        "events": [event for _, event in attempts],
        "notes": [{"problem": SLUG, "text": "Fold by symmetry, café."}],
        "drafts": [{"problem": SLUG, "language": "python", "recall": "", "source": "draft"}],
        "cases": [{"problem": SLUG, "cases": ["[1, 2]"]}],
    } | parts


def encoded(record):
    return json.dumps(record).encode()
