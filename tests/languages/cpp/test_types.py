"""Every type that a signature can hold, there and back."""

from contextlib import closing

from judge.languages import LANGUAGES, wire
from judge.languages.signature import Parameter, Signature, ValueType
from judge.sandbox import Conversation, Limits

VALUES = {
    "int": -(2**31),
    "long": 2**63 - 1,
    "float": 0.1 + 0.2,
    "bool": True,
    "string": 'a"\\\n\0],é€😀',
    "bool[]": [False, True],
    "float[]": [1e-300, -2, 1e22],
    "string[][]": [[], ["", "["], []],
    "long[][][]": [[[1, 2], []], [[-(2**63)]]],
}


def signature(types):
    parameters = [Parameter(f"p{n}", ValueType.parse(text)) for n, text in enumerate(types)]
    return Signature("echo", tuple(parameters), ValueType.parse("int[][]"))


def reply(runtime, source, types, args):
    with (
        closing(runtime.prepare(source, signature(types), 256)) as program,
        closing(Conversation(program.start(), Limits(5, 5, 256))) as talk,
    ):
        talk.send(wire.request(args))
        assert talk.receive() == wire.LOADED
        return wire.parse_reply(talk.receive())


def test_the_starter_follows_the_usual_conventions():
    starter = LANGUAGES["cpp"].starter(signature(["long", "string", "int[][]"]))
    assert "vector<vector<int>> echo(long long p0, string p1, vector<vector<int>>& p2) {" in starter


def test_the_starter_takes_and_returns_every_type(runtime):
    names = ", ".join(f"p{n}" for n in range(len(VALUES)))
    source = LANGUAGES["cpp"].starter(signature(VALUES)).replace("vector<vector<int>> e", "auto e")
    source = source.replace(") {", f") {{ return make_tuple({names});")
    answer = reply(runtime, source, VALUES, list(VALUES.values()))
    assert answer == wire.Returned(list(VALUES.values()))
    assert answer.value[3] is True


def test_other_usual_spellings(runtime):
    source = """struct Solution {
        static auto echo(const vector<pair<int, int>>& a, vector<vector<char>> b, string_view c,
                         array<long, 2> d, deque<size_t> e) {
            return make_tuple(a, b, string(c), d, set<size_t>(e.begin(), e.end()), "text");
        }
    };"""
    types = ["int[][]", "string[][]", "string", "int[]", "int[]"]
    args = [[[1, 2], [3, 4]], [["x", "."]], "view", [5, 6], [7, 8]]
    assert reply(runtime, source, types, args) == wire.Returned([*args, "text"])
