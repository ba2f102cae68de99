from collections import Counter
from itertools import combinations

BIG = 10**9


def valid(nums, target):
    seen, pairs = Counter(), 0
    for value in nums:
        pairs += seen[target - value]
        seen[value] += 1
    return pairs == 1


def only_pair(nums, i, j):
    """The list without the values that would make a second pair."""
    target, seen, kept = nums[i] + nums[j], {nums[i], nums[j]}, []
    for at, value in enumerate(nums):
        if at in (i, j) or target - value not in seen:
            kept.append(value)
            seen.add(value)
    return kept, target


def repair(rng, nums, target):
    last = {value: at for at, value in enumerate(nums)}
    for at, value in enumerate(nums):
        if last.get(target - value, at) != at:
            return only_pair(nums, at, last[target - value])
    return only_pair(nums, *rng.sample(range(len(nums)), 2))


def planted(rng, size, i, j):
    nums = rng.sample(range(-BIG // 2, BIG // 2), size)
    return only_pair(nums, i, j)


def cases(rng):
    for size in range(2, 8):
        for i, j in combinations(range(size), 2):
            yield only_pair([rng.randint(-9, 9) for _ in range(size)], i, j)
    # An equal pair, and a lone half of the target, at each position.
    for half in (-5, 0, 6, 128, -1000, BIG // 2):
        for at in range(3):
            for rest in ([half, half + 3], [half + 3, half - 3]):
                yield [*rest[:at], half, *rest[at:]], 2 * half
    # Halving an odd target rounds, and these sums are too close for a 32-bit float.
    yield [-3, -3, 4, -9], -5
    yield [3, 3, 1, 6], 7
    yield [BIG - 1, 2, BIG - 3, 1], BIG
    for sign in (1, -1):
        yield [sign * BIG, -sign * BIG, 0, 7], sign * BIG
        yield [sign * BIG, sign * BIG, -sign * 7, -sign * (BIG - 7)], -sign * BIG
        yield [sign * BIG, 5, -sign * BIG], 0
    # Values that share a slot in a table indexed by remainder.
    for slots in (1000, 2048, 10_007, 65_536, 100_000):
        yield [3 + slots, 4, 3 - slots, 4 + 2 * slots, 3], 7
    yield [1] * 700 + [20] + [1] * 700 + [30], 50
    # A lone half of the target, at an index that Java and Python box afresh.
    yield [*range(1000, 1300), 25, 20, 30], 50
    yield planted(rng, 2500, 2498, 2499)
    # One early index keeps the usual double loop short.
    yield planted(rng, 10_000, 130, 9999)


def of_size(rng, size):
    size = max(2, size)
    return planted(rng, size, size // 2 - 1, size - 1)
