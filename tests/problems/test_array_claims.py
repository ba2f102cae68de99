"""The traces and counterexamples of the hashing, stack and binary search problems and lessons."""

import re
from bisect import bisect_left
from collections import Counter
from math import prod

from judge import paths


def text(name):
    return (paths.SHIPPED_PROBLEMS / name).read_text(encoding="utf-8").replace("−", "-")


def has_row(name, *cells):
    source = text(name if name.endswith(".md") else f"{name}/editorial.md")
    return f"| {' | '.join(map(str, cells))} |" in source


def joined(items, otherwise="empty"):
    return ", ".join(map(str, items)) or otherwise


def defined(code, name):
    names = {}
    exec(code, names)
    return names[name]


def approach(slug, name, old="", new="", owner="Solution"):
    code = text(f"{slug}/solutions/accepted/{name}.py")
    assert old in code
    return defined(code.replace(old, new), owner)()


def skeleton(lesson, name):
    return defined(re.search(r"```python\n(.*?)```", text(lesson), re.DOTALL)[1], name)


def test_the_set_holds_the_values_to_the_left():
    nums = [12, 40, 3, 12]
    for i, value in enumerate(nums):
        repeat = "yes" if value in nums[:i] else "no"
        assert has_row("contains-duplicate", value, joined(nums[:i]), repeat)


def test_the_stock_of_letters_runs_out():
    stock = Counter("settle")
    for letter in "steels":
        stock[letter] -= 1
        assert has_row("valid-anagram", letter, *(stock[each] for each in "elst"))
    assert (+stock).total() == 1


def test_buckets_are_read_from_the_top():
    votes, winners = Counter([6, 2, 6, 9, 4, 6, 2, 9, 6]), []
    for count in (4, 3, 2):
        bucket = [value for value in votes if votes[value] == count]
        winners += bucket
        assert has_row("top-k-frequent-elements", count, joined(bucket), joined(winners))
    top = approach("top-k-frequent-elements", "buckets").topKFrequent
    one, other = [1, 1, 1, 3, 3], [2, 2, 2, 3, 3]
    assert [top(nums, 1) for nums in (one, other, one + other)] == [[1], [2], [3]]


def test_products_before_and_after():
    nums = [2, 5, 3, 4, 6]
    for i, value in enumerate(nums):
        before, after = prod(nums[:i]), prod(nums[i + 1 :])
        assert has_row("product-of-array-except-self", i, value, before, after, before * after)


def test_the_decoder_jumps_from_header_to_header():
    slug, strs, at = "encode-and-decode-strings", ["hi", "", "4#x"], 0
    encode = approach(slug, "length_first", owner="Codec").encode
    assert f'::value string "{encode(strs)}"' in text(f"{slug}/editorial.md")
    for each in strs:
        after, mark = at + len(encode([each])), encode(strs).index("#", at)
        assert has_row(slug, at, mark, len(each), f"`{each}`" if each else "empty", after)
        at = after


def test_only_the_start_of_a_run_walks():
    nums, ending_at = [21, 8, 23, 7, 40, 22, 8, 20], {}
    for value in nums:
        below, walk = value - 1 in nums, []
        while not below and value + len(walk) in nums:
            walk.append(value + len(walk))
        row = value, "yes" if below else "no", joined(walk, "none")
        assert has_row("longest-consecutive-sequence", *row)
        ending_at[value] = ending_at.get(value - 1, 0) + 1
    assert max(ending_at.values()) == 2


def test_the_brackets_owed():
    closer, owed = {"(": ")", "[": "]", "{": "}"}, ""
    for bracket in "{[]()}":
        owed = owed + closer[bracket] if bracket in closer else owed[:-1]
        assert has_row("valid-parentheses", f"`{bracket}`", f"`{owed}`" if owed else "nothing")


def test_halving_keeps_the_minimum():
    slug, nums = "find-minimum-in-rotated-sorted-array", [31, 40, 52, 7, 12, 18, 25]
    left, right = 0, 6
    while left < right:
        middle = (left + right) // 2
        row = left, right, nums[middle], nums[right]
        left, right = (middle + 1, right) if nums[middle] > nums[right] else (left, middle)
        assert has_row(slug, *row, f"{left} to {right}")
    hasty = approach(slug, "halving", "right = middle", "right = middle - 1")
    assert hasty.findMin([9, 2, 5]) == 9


def test_the_rotated_search_and_its_counterexamples():
    slug, nums = "search-in-rotated-sorted-array", [40, 47, 55, 3, 9, 14, 21, 28, 33]
    noting = "self.rounds.append((left, right, nums[middle]))\n            if nums[middle] =="
    traced = approach(slug, "ordered_half", "if nums[middle] ==", noting)
    traced.rounds = []
    assert traced.search(nums, 55) == 2
    assert len(traced.rounds) == 3 and all(has_row(slug, *row) for row in traced.rounds)
    assert traced.search([1, 0, 1, 1, 1], 0) == -1
    strict = approach(slug, "ordered_half", "<= nums[middle]:", "< nums[middle]:")
    assert strict.search([7, 4], 4) == -1
    keys = [(value < nums[0], value) for value in nums]
    assert [bisect_left(keys, key) for key in keys] == list(range(len(nums)))


def test_the_hashing_lesson():
    lesson, nums = "_lessons/arrays-and-hashing.md", [12, 9, 7, 20, 22, 4]
    count = skeleton(lesson, "matching_pairs")
    for i, value in enumerate(nums):
        before, after = (count(nums[:end], lambda n: n % 5) for end in (i, i + 1))
        assert has_row(lesson, value, value % 5, after - before, after)


def test_the_stack_lesson():
    lesson, prices = "_lessons/stack.md", [5, 8, 9, 6, 3, 7]
    answer = skeleton(lesson, "settled_by")(prices, lambda new, old: new < old)
    assert f"`{answer}`" in text(lesson)
    for day, price in enumerate(prices):
        settled = [prices[i] for i in reversed(range(day)) if answer[i] == day]
        waiting = [prices[i] for i in range(day + 1) if answer[i] is None or answer[i] > day]
        assert has_row(lesson, price, joined(settled, "nothing"), joined(waiting))


def test_the_binary_search_lesson():
    lesson, tried = "_lessons/binary-search.md", []

    def pieces(length):
        return sum(rope // length for rope in (9, 14, 20))

    def too_few(length):
        tried.append(length)
        return pieces(length) < 7

    assert skeleton(lesson, "first_true")(1, 20, too_few) == 6
    assert len(tried) == 4
    assert all(has_row(lesson, n, pieces(n), "yes" if pieces(n) < 7 else "no") for n in tried)
    assert str([pieces(length) for length in range(1, 9)]) in text(lesson)
