"""The tables and counts in the editorials on two pointers, windows and greedy choices."""

import runpy
from collections import Counter

from judge import paths


def has_row(slug, *cells):
    editorial = (paths.SHIPPED_PROBLEMS / slug / "editorial.md").read_text(encoding="utf-8")
    return f"| {' | '.join(map(str, cells))} |" in editorial.replace("−", "-")


def test_the_pointers_on_a_sorted_list_find_two_triples():
    nums = [-5, -3, 1, 1, 2, 4]
    for i in (0, 1):
        left, right = i + 1, len(nums) - 1
        while left < right:
            total = nums[i] + nums[left] + nums[right]
            then = "left moves" if total < 0 else "right moves" if total else "record"
            assert has_row("3sum", nums[i], nums[left], nums[right], total, then)
            if total > 0:
                right -= 1
            else:
                left += 1 if total else nums.count(nums[left])


def test_twice_the_integers_make_four_times_the_triples():
    file = paths.SHIPPED_PROBLEMS / "3sum/solutions/accepted/close_in.py"
    three_sum = runpy.run_path(str(file))["Solution"]().threeSum
    assert [len(three_sum(list(range(-n, n + 1)))) for n in (100, 200)] == [5000, 20_000]


def test_the_shorter_wall_is_dropped():
    walls = [2, 7, 3, 9, 6, 1]
    while width := len(walls) - 1:
        a, b = walls[0], walls[-1]
        assert has_row("container-with-most-water", a, b, width, min(a, b) * width)
        walls.pop(0 if a < b else -1)


def test_each_sale_is_set_against_the_lowest_price_so_far():
    prices, best = [9, 4, 6, 11, 2, 7], 0
    for day, price in enumerate(prices):
        lowest = min(prices[: day + 1])
        best = max(best, price - lowest)
        assert has_row("best-time-to-buy-and-sell-stock", price, lowest, price - lowest, best)


def test_the_window_without_repeats_never_moves_back():
    s, slug = "teammates", "longest-substring-without-repeating-characters"
    for right in range(3, len(s)):
        left = next(i for i in range(len(s)) if len(set(s[i : right + 1])) == right + 1 - i)
        last = s.rfind(s[right], 0, right)
        seen = last if last >= 0 else "never"
        assert has_row(slug, right, s[right], seen, left, s[left : right + 1])


def test_the_window_that_never_shrinks_is_sometimes_over_budget():
    window, most = "AA", 2
    for c in "BCDDD":
        most = max(most, window.count(c) + 1)
        window = (window + c)[-(most + 1) :]
        highest = max(Counter(window).values())
        affordable = "yes" if len(window) - highest <= 1 else "no"
        assert has_row("longest-repeating-character-replacement", window, highest, most, affordable)


def test_a_complete_window_is_trimmed_until_it_loses_a_letter():
    window, ends = "", []
    for right, c in enumerate("strawberries"):
        window = untrimmed = window + c
        if set("sre") <= set(window):
            while set("sre") <= set(window[1:]):
                window = window[1:]
            assert has_row("minimum-window-substring", right, untrimmed, window, window[0])
            window, ends = window[1:], [*ends, right]
    assert ends == [6, 11]


def test_a_negative_total_is_not_carried():
    nums, endings = [3, -5, 4, -1, 6, -7, 2], []
    for i, value in enumerate(nums):
        endings.append(max(sum(nums[start : i + 1]) for start in range(i + 1)))
        assert has_row("maximum-subarray", value, endings[i] - value, endings[i], max(endings))


def test_the_reach_stops_at_the_zero():
    reach = 0
    for i, jump in enumerate([2, 2, 1, 0]):
        assert has_row("jump-game", i, reach, i + jump)
        reach = max(reach, i + jump)
