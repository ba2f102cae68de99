"""The tables and counts in the editorials on dynamic programming, worked out again."""

import re
import runpy
from functools import cache
from itertools import combinations, pairwise
from math import comb, factorial, prod

from judge import paths


def editorial(slug):
    text = (paths.SHIPPED_PROBLEMS / slug / "editorial.md").read_text(encoding="utf-8")
    return text.replace("−", "-")


def has_row(slug, *cells):
    return f"| {' | '.join(map(str, cells))} |" in editorial(slug)


def solver(slug, approach, method):
    path = paths.SHIPPED_PROBLEMS / slug / "solutions" / "accepted" / f"{approach}.py"
    return getattr(runpy.run_path(str(path))["Solution"](), method)


def palindromes(s):
    spans = combinations(range(len(s) + 1), 2)
    return [(i, j) for i, j in spans if s[i:j] == s[i:j][::-1]]


def test_palindromes_by_centre():
    longer = {"dabbacab"[i:j] for i, j in palindromes("dabbacab") if j - i > 1}
    assert longer == {"bb", "abba", "aca", "bacab"}
    centres = [i + j - 1 for i, j in palindromes("aabaa")]
    assert has_row("palindromic-substrings", "Palindromes", *map(centres.count, range(9)))


def test_readings_of_each_prefix():
    ways = solver("decode-ways", "remembered", "numDecodings")
    for end in range(1, 7):
        s = "221017"[:end]
        alone = ways(s[:-1]) if s[-1] != "0" else 0
        assert has_row("decode-ways", s, alone, ways(s) - alone, ways(s))
    assert f"{ways('1' * 45):,}" in editorial("decode-ways")


def test_fewest_coins_after_each_pass():
    fewest = solver("coin-change", "by_levels", "coinChange")
    for coins in ([1], [1, 5], [1, 5, 6]):
        assert has_row("coin-change", coins[-1], *(fewest(coins, a) for a in range(11)))


def test_highest_and_lowest_products():
    nums, high, low = [3, -2, 2, -4, 0, 5], 1, 1
    for end, value in enumerate(nums, 1):
        products = [prod(nums[start:end]) for start in range(end)]
        extended = high * value, low * value
        high, low = max(products), min(products)
        assert has_row("maximum-product-subarray", value, *extended, high, low)


def test_cuts_reached_and_calls_wasted():
    splits = solver("word-break", "remembered", "wordBreak")
    words = ["sea", "seas", "he", "shell"]
    reached = [end for end in range(1, 9) if splits("seashell"[:end], words)]
    assert reached == [3, 4, 6, 8]
    for end in reached:
        (word,) = [word for word in words if "seashell"[:end].endswith(word)]
        assert has_row("word-break", end, end - len(word), word)
    calls = cache(lambda left: 1 + sum(calls(left - k) for k in (1, 2) if k <= left))
    assert f"{calls(30):,} calls" in editorial("word-break")


def test_tails_are_the_lowest_endings():
    nums = [5, 8, 2, 9, 3, 4, 7, 1]
    for end, value in enumerate(nums, 1):
        picks = (pick for size in range(1, end + 1) for pick in combinations(nums[:end], size))
        rising = [pick for pick in picks if all(a < b for a, b in pairwise(pick))]
        sizes = sorted(set(map(len, rising)))
        tails = [min(pick[-1] for pick in rising if len(pick) == size) for size in sizes]
        here = max(len(pick) for pick in rising if pick[-1] == value)
        assert has_row("longest-increasing-subsequence", value, here, ", ".join(map(str, tails)))


def test_routes_on_the_drawn_board():
    routes = solver("unique-paths", "one_row", "uniquePaths")
    text = editorial("unique-paths")
    assert str([[routes(m, n) for n in range(1, 6)] for m in range(1, 4)]) in text
    assert f"{routes(17, 18):,}" in text
    assert routes(11, 12) == comb(21, 10) and factorial(20) < 2**64 < factorial(21)


def test_the_table_of_common_subsequences():
    common = solver("longest-common-subsequence", "remembered", "longestCommonSubsequence")
    text = editorial("longest-common-subsequence")
    table = [[common("planet"[:i], "pasted"[:j]) for j in range(7)] for i in range(7)]
    assert str(table).replace(" ", "") in text
    calls = cache(lambda i, j: 1 + (calls(i - 1, j) + calls(i, j - 1) if i and j else 0))
    assert f"{calls(10, 10):,} calls" in text


def test_the_lessons_skeleton_saws_its_plank():
    lesson = paths.SHIPPED_PROBLEMS / "_lessons" / "dynamic-programming.md"
    text, names = lesson.read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], names)
    price = [0, 1, 5, 8, 9, 10]

    def pieces(left):
        return [(price[k], left - k) for k in range(1, left + 1)]

    best = [names["best_total"](n, lambda left: left == 0, pieces) for n in range(6)]
    assert str(price) in text and str(best) in text
    assert [gain + best[rest] for gain, rest in pieces(5)] == [11, 13, 13, 10, 10]
