"""Other spellings of a signature's types, and finding, testing and closing the JDK."""

import os
from contextlib import closing

import pytest

from judge.languages import wire
from judge.languages.java import JAVA, compiling, jdk, machines, source
from judge.languages.java.spares import Spares
from judge.sandbox import Conversation, Limits
from judge.values import function
from tests.support import processes

SPELLINGS = [
    ("int", "long", [7]),
    ("int[]", "List<Integer>", [[1, 2]]),
    ("int[][]", "List<List<Integer>>", [[[1], []]]),
    ("int[][]", "List<int[]>", [[[1], []]]),
    ("long[]", "Deque<Long>", [[1, 2**40]]),
    ("string", "char[]", ["ab"]),
    ("string[]", "String[]", [["a", ""]]),
    ("string[][]", "char[][]", [[["a", "b"]]]),
]


def signature(method, kind):
    return function(method, kind, value=kind)


OTHER = [(signature(f"other{n}", kind), values) for n, (kind, _, values) in enumerate(SPELLINGS)]
ECHOES = "\n".join(
    [
        "class Solution {",
        *(f"{t} other{n}({t} v) {{ return v; }}" for n, (_, t, _) in enumerate(SPELLINGS)),
        "Object odd(int n) { return n == 0 ? 1 / n : n == 1 ? 0.0 / 0 : Optional.empty(); }",
        "}",
    ]
)


@pytest.fixture(scope="module")
def runtime():
    with closing(JAVA.runtime([])) as runtime:
        assert runtime.status.ready, runtime.status
        yield runtime


def replies(runtime, asked, values):
    with (
        closing(runtime.prepare(ECHOES, asked, 64)) as program,
        closing(Conversation(program.start(), Limits(20, 20, 64))) as talk,
    ):
        talk.send(b"".join(wire.request([value]) for value in values))
        assert talk.receive() == wire.LOADED
        return [wire.parse_reply(talk.receive()) for _ in values]


def test_other_spellings_go_in_and_come_back_from_one_compilation(runtime, monkeypatch):
    compiled, compilable = [], source.compilable
    monkeypatch.setattr(
        compiling.text, "compilable", lambda text: compiled.append(text) or compilable(text)
    )
    for asked, values in OTHER:
        assert replies(runtime, asked, values) == list(map(wire.Returned, values)), asked
    assert len(compiled) <= 1


def test_one_compiler_serves_many_sources_and_carries_nothing_over():
    with (
        closing(machines.Machines(jdk.find(), [])) as java,
        closing(Spares(lambda: started.append(1) or java.compiler(), 1)) as compilers,
    ):
        started = []
        first = compiling.compiled("class Solution {} class Secret {}", compilers)
        assert "Secret" in dict(first)
        second = compiling.compiled("class Solution { Secret s; }", compilers)
        assert "cannot find symbol" in second.message
        assert "Secret" not in dict(compiling.compiled("class Solution {}", compilers))
        assert len(started) == 1
        nested = f"class Solution {{ int n = {'(' * 200_000}1{')' * 200_000}; }}"
        assert "nested too deeply" in compiling.compiled(nested, compilers).message
        assert "Solution" in dict(compiling.compiled("class Solution {}", compilers))
        assert len(started) == 2


def test_the_driver_goes_on_after_a_fault_and_describes_odd_results(runtime):
    fault, *unfit = replies(runtime, signature("odd", "int"), [0, 1, 2])
    assert fault.message.startswith("ArithmeticException: / by zero")
    assert unfit == [wire.Unfit("NaN"), wire.Unfit("an object of class Optional")]


def test_the_starter_code_is_spelled_as_usual():
    assert JAVA.starter(signature("f", "int[][]")) == (
        "class Solution {\n    public int[][] f(int[][] value) {\n        \n    }\n}\n"
    )
    assert "public List<String> f(List<String> value)" in JAVA.starter(signature("f", "string[]"))


@pytest.mark.parametrize(("version", "says"), [(None, "No JDK"), ("1.8.0_402", "too old")])
def test_a_missing_or_old_jdk_comes_with_a_remedy(tmp_path, monkeypatch, version, says):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    if version:
        (tmp_path / "bin").mkdir()
        (tmp_path / "bin" / "javac").touch(0o755)
        (tmp_path / "release").write_text(f'JAVA_VERSION="{version}"\n')
    status = JAVA.runtime([]).status
    assert status == JAVA.locate()
    assert not status.ready
    assert says in status.detail
    assert "17 or newer" in status.remedy


def test_the_self_test_refuses_a_sandbox_that_leaks(monkeypatch):
    probe = machines.Machines.probe

    def leaky(self, canary):
        self._readable.append(canary)
        return probe(self, canary)

    monkeypatch.setattr(machines.Machines, "probe", leaky)
    status = JAVA.runtime([]).status
    assert not status.ready
    assert "able to read a private file." in status.detail


def test_it_works_without_a_cache_and_leaves_no_process(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path / "file" / "cache"))
    before = processes.children(os.getpid())
    with closing(JAVA.runtime([])) as runtime:
        assert replies(runtime, OTHER[0][0], [5]) == [wire.Returned(5)]
        (server,) = processes.children(os.getpid()) - before
        assert processes.eventually(lambda: len(processes.children(server)) == 5)
        started = {server, *processes.children(server)}
    assert not processes.alive(started)
