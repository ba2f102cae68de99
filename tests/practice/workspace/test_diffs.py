from difflib import SequenceMatcher

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.practice.workspace.diffs import DiffLine, diff


def assert_true_to_both(old, new):
    lines = diff(*("".join(f"{line}\n" for line in side) for side in (old, new)))
    assert [(n.before, n.text) for n in lines if n.kind != "added"] == list(enumerate(old, 1))
    assert [(n.after, n.text) for n in lines if n.kind != "removed"] == list(enumerate(new, 1))


def test_changes_are_numbered_on_their_own_side_and_indentation_counts():
    assert diff("a\nb\nc\nd", "a\n b\nc") == (
        DiffLine("same", "a", 1, 1),
        DiffLine("removed", "b", 2, None),
        DiffLine("added", " b", None, 2),
        DiffLine("same", "c", 3, 3),
        DiffLine("removed", "d", 4, None),
    )


@pytest.mark.parametrize("saved", ["a\r\n\r\nb\r\n", "a\r\rb", "\ufeffa\n\nb", "a\n\r\nb\n"])
def test_line_endings_are_no_difference(saved):
    assert [line.kind for line in diff("a\n\nb\n", saved)] == ["same"] * 3


@settings(derandomize=True, deadline=None, database=None)
@given(*[st.lists(st.sampled_from(["", "a", "b", "c\fd", "\u2028"]), max_size=12)] * 2)
def test_a_diff_holds_both_versions(old, new):
    assert_true_to_both(old, new)


def test_repetitive_code_gets_a_true_diff_for_bounded_work(monkeypatch):
    searches = []
    search = SequenceMatcher.find_longest_match
    monkeypatch.setattr(
        SequenceMatcher, "find_longest_match", lambda *args: searches.append(1) or search(*args)
    )
    assert_true_to_both(["a"] * 600, ["b", "a"] * 600 + ["b"])
    assert 0 < len(searches) < 5
