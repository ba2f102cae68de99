"""How C++ spells a signature's types, in the starter and in other usual ways."""

from judge.languages import LANGUAGES
from judge.values import function
from tests.support.drivers import replies_of


def signature(types):
    return function("echo", "int[][]", **{f"p{n}": text for n, text in enumerate(types)})


def test_the_starter_follows_the_usual_conventions():
    starter = LANGUAGES["cpp"].starter(signature(["long", "string", "int[][]"]))
    assert "vector<vector<int>> echo(long long p0, string p1, vector<vector<int>>& p2) {" in starter


def test_other_usual_spellings(runtime):
    source = """struct Solution {
        static auto echo(const vector<pair<int, int>>& a, vector<vector<char>> b, string_view c,
                         array<long, 2> d, deque<size_t> e) {
            return make_tuple(a, b, string(c), d, set<size_t>(e.begin(), e.end()), "text");
        }
    };"""
    types = ["int[][]", "string[][]", "string", "int[]", "int[]"]
    args = [[[1, 2], [3, 4]], [["x", "."]], "view", [5, 6], [7, 8]]
    assert replies_of(runtime, source, signature(types), args) == [[*args, "text"]]
