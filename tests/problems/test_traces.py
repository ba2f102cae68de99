"""The step-by-step tables in the editorials, worked out again."""

import heapq

from judge import paths


def has_row(slug, *cells):
    editorial = (paths.SHIPPED_PROBLEMS / slug / "editorial.md").read_text(encoding="utf-8")
    return f"| {' | '.join(map(str, cells))} |" in editorial.replace("−", "-")


def joined(items, between=", "):
    return between.join(map(str, items)) or "empty"


def test_two_sum_finds_the_partner_at_the_fifth_value():
    seen = {}
    for i, value in enumerate([6, 11, -3, 4, 15]):
        found = f"at {seen[12 - value]}" if 12 - value in seen else "no"
        stored = joined(f"{each}→{at}" for each, at in seen.items())
        assert has_row("two-sum", i, value, 12 - value, stored, found)
        seen[value] = i


def test_anagrams_gather_under_their_sorted_letters():
    groups = {}
    for word in ["dear", "loop", "read", "pole", "polo", "dare"]:
        key = "".join(sorted(word))
        groups.setdefault(key, []).append(word)
        assert has_row("group-anagrams", word, key, joined(groups[key]))


def test_reversing_moves_one_node_a_step():
    values = [3, 8, 1, 6]
    for step in range(5):
        done, rest = values[:step][::-1], values[step:]
        assert has_row("reverse-linked-list", step, joined(done, " → "), joined(rest, " → "))


def test_the_fast_pointer_gains_one_link_a_round():
    after = {7: 3, 3: 9, 9: 4, 4: 1, 1: 8, 8: 3}
    ring = [3, 9, 4, 1, 8]
    slow = fast = 7
    for count in range(1, 6):
        slow, fast = after[slow], after[after[fast]]
        gap = (ring.index(slow) - ring.index(fast)) % len(ring)
        assert has_row("linked-list-cycle", count, slow, fast, gap)


def test_the_heap_holds_one_head_of_each_list():
    after, heap = {1: 7, 4: 5, 2: 9}, [1, 2, 4]
    while heap:
        held, taken = joined(sorted(heap)), heapq.heappop(heap)
        assert has_row("merge-k-sorted-lists", held, taken, after.get(taken, "nothing"))
        if taken in after:
            heapq.heappush(heap, after[taken])


def test_the_image_is_transposed_and_then_reversed():
    matrix = [[5, 1, 8], [2, 9, 4], [7, 3, 6]]
    for r, column in enumerate(zip(*matrix, strict=True)):
        stages = (matrix[r], column, column[::-1])
        assert has_row("rotate-image", r, *(joined(each, " ") for each in stages))
