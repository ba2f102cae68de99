"""The traces and counts in the editorials on linked lists, matrices and bits, worked out again."""

from functools import reduce
from operator import xor

from judge import paths


def has_row(slug, *cells):
    editorial = (paths.SHIPPED_PROBLEMS / slug / "editorial.md").read_text(encoding="utf-8")
    return f"| {' | '.join(map(str, cells))} |" in editorial


def joined(items, between=", "):
    return between.join(map(str, items)) or "empty"


def binary(value, width):
    return f"`{value:0{width}b}`"


def test_merging_takes_the_smaller_head():
    first, second, merged = [1, 6, 8, 9], [2, 3, 6], []
    while first and second:
        heads = first[0], second[0]
        name, source = ("`list1`", first) if first[0] <= second[0] else ("`list2`", second)
        merged.append(source.pop(0))
        assert has_row("merge-two-sorted-lists", *heads, name, joined(merged, " → "))
    assert first == [8, 9]


def test_weaving_places_one_node_a_round():
    front, back = [4, 8, 1, 7], [5, 9, 3]
    for step in (1, 2, 3):
        front.insert(2 * step - 1, back.pop(0))
        assert has_row("reorder-list", f"weave {step}", joined(front, " → "), joined(back, " → "))


def test_the_gap_stays_two_links():
    nodes = ["spare", 14, 3, 27, 8, 50, 6]
    for moves in range(5):
        assert has_row("remove-nth-node-from-end-of-list", moves, nodes[moves], nodes[moves + 2])


def test_the_spiral_reads_five_sides():
    rest = [[5, 2, 8, 1, 9], [3, 7, 0, 6, 4], [11, 15, 12, 10, 13]]
    for side in ("top", "right", "bottom", "left", "top"):
        assert has_row("spiral-matrix", side, joined(rest[0]))
        rest = list(zip(*rest[1:], strict=True))[::-1]
    assert rest == []


def test_176_loses_one_bit_a_round():
    n = 176
    for step in (1, 2, 3):
        cells = [binary(each, 8) for each in (n, n - 1, n & (n - 1))]
        assert has_row("number-of-1-bits", step, *cells)
        n &= n - 1


def test_each_count_builds_on_that_of_half_the_number():
    for i in range(1, 7):
        half = i >> 1
        assert has_row("counting-bits", i, f"{i:b}", half, half.bit_count(), i & 1, i.bit_count())


def test_44_is_poured_through_eight_bits():
    for done in (0, 2, 3, 4, 6, 8):
        result = int("0" + f"{44:08b}"[::-1][:done], 2)
        assert has_row("reverse-bits", done, binary(44 >> done, 8), binary(result, 8))


def test_only_the_missing_number_stays_without_a_twin():
    single = {4}
    for i, value in enumerate([4, 0, 3, 1]):
        single = single ^ {i} ^ {value}
        assert has_row("missing-number", i, value, joined(sorted(single)), reduce(xor, single))


def test_the_carries_of_11_and_7_run_out_in_four_rounds():
    a, b = 11, 7
    for step in range(5):
        assert has_row("sum-of-two-integers", step, binary(a, 5), binary(b, 5), f"{a} + {b}")
        a, b = a ^ b, (a & b) << 1
