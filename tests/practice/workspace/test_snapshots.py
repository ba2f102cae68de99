"""Code that was typed and never submitted can be got back from the timeline."""

from judge.catalog import prose
from judge.languages import starter_code
from judge.practice.judging import submissions
from judge.practice.learning import rounds
from judge.practice.reports import recall, timeline
from judge.practice.views import TypedCode
from judge.practice.workspace import drafts
from judge.practice.workspace.snapshots import MAX_SNAPSHOTS
from tests.support.databases import on_both
from tests.support.workspace import method, solution

WORK = method("x = abs(x)", "y = abs(y)", "seen = set()", "return x + y")


def keep(at, source, language="python"):
    return drafts.keep_snapshot(*at, TypedCode(language, source)).kept


def save(at, source, language="python"):
    drafts.save_draft(*at, language, source, drafts.get_draft(*at, language).revision)


def restorable(at, limit=20):
    found, before = [], None
    for _ in range(MAX_SNAPSHOTS + 1):
        page = timeline.read_timeline(*at, before, limit)
        found += [code.source for entry in page.entries for code in entry.unsubmitted]
        if not (before := page.next):
            return found
    raise AssertionError("The timeline has no last page.")


def submit(at, source):
    return submissions.submit(*at, "python", source, wait=60)


@on_both
def test_the_newest_are_kept_once_each(at):
    sources = [f"# {n}\0" for n in range(MAX_SNAPSHOTS + 2)]
    for source in *sources, sources[10]:
        assert keep(at, source)
    assert restorable(at) == [sources[10], *(s for s in sources[:1:-1] if s != sources[10])]


def test_long_snapshots_are_bounded_by_their_size(at):
    for letter in "abcde":
        keep(at, letter * drafts.MAX_DRAFT_BYTES)
    assert [source[0] for source in restorable(at)] == [*"edcb"]


@on_both
def test_code_that_can_be_had_elsewhere_takes_no_room(at, school):
    problem = school.problem(at[2])
    submit(at, WORK.replace("\n", "\r\n"))
    listings = [pair for each in prose.editorial(problem).solutions for pair in each.code.items()]
    others = [("python", " \n"), ("python", WORK), *starter_code(problem.signature).items()]
    assert not any(keep(at, source, language) for language, source in listings + others)
    assert keep(at, solution() + "# with my remark")


def test_a_save_that_wipes_the_draft_keeps_it_and_an_edit_does_not(at):
    save(at, WORK)
    save(at, edited := WORK.replace("x + y", "x - y"))
    assert restorable(at) == []
    save(at, method("return 0"))
    assert restorable(at) == [edited]


@on_both
def test_a_check_hides_earlier_code_and_leaves_its_own(at, school, clock):
    submit(at, solution())
    keep(at, "# before")
    rounds.start_recall(*at)
    assert restorable(at) == []
    keep(at, "# replaced in the check")
    save(at, "# begun in Python")
    clock.advance(minutes=1)
    save(at, "// went on in Java", "java")
    clock.advance(minutes=1)
    save(at, starter_code(school.problem(at[2]).signature)["cpp"], "cpp")
    assert restorable(at) == ["# replaced in the check"]

    rounds.give_up_recall(*at)
    everything = ["// went on in Java", "# begun in Python", "# replaced in the check", "# before"]
    assert restorable(at) == restorable(at, limit=1) == everything
    added = [line.text for line in recall.summary(*at).diff if line.kind == "added"]
    assert added == ["// went on in Java"]
    rounds.start_recall(*at)
    assert restorable(at, limit=1) == []
