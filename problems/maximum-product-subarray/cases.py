from itertools import product

LOWEST, HIGHEST = -(2**31), 2**31 - 1


def repair(rng, nums):
    """Keep only the sign of each value that would take a product out of range."""
    kept, high, low = [], 1, 1
    for value in nums:
        for tamed in (value, 1 if value > 0 else -1, 0):
            ends = (tamed, tamed * high, tamed * low)
            if min(ends) >= LOWEST and max(ends) <= HIGHEST:
                break
        kept.append(tamed)
        high, low = max(ends), min(ends)
    return (kept,)


def valid(nums):
    return repair(None, nums) == (list(nums),)


def signs(rng, size, factors):
    """No zeros, so the best run is long."""
    nums = rng.choices((-1, 1), k=size)
    for at in rng.sample(range(size), min(size, factors)):
        nums[at] *= rng.randint(2, 4)
    return nums


def of_size(rng, size):
    nums = signs(rng, size, 15)
    if rng.random() < 0.5:
        nums[rng.randrange(size)] = 0
    return (nums,)


def cases(rng):
    for size in (2, 3):
        for nums in product((-3, -1, 0, 2), repeat=size):
            yield (list(nums),)
    for size in range(4, 64):
        yield repair(rng, rng.choices((-5, -3, -2, -1, -1, 0, 1, 2, 4), k=size // 3 + 3))
        yield of_size(rng, size)
    # The ends of the range, and an odd product that a 32-bit float would round.
    yield ([2] * 30 + [-2],)
    yield ([-2] + [2] * 30,)
    yield ([10] * 9 + [2],)
    yield ([-7] * 11,)
    yield ([3] * 19,)
    yield ([10] * 9 + [0] + [-10] * 9 + [-2] + [0] + [9] * 9,)
    yield ([-1] * 257,)
    # The answer spans everything, or lies at one end.
    yield ([-9] + [1] * 19_998 + [-8],)
    yield ([2] + [-1] * 19_997 + [3, 5],)
    yield ([0, -1] * 9_999 + [0, 2],)
    yield (signs(rng, 20_000, 15),)
