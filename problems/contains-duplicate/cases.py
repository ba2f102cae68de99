from itertools import combinations

BIG = 10**9


def distinct(rng, size, reach=BIG):
    return rng.sample(range(-reach, reach + 1), size)


def copied(nums, source, place):
    return ([*nums[:place], nums[source], *nums[place + 1 :]],)


def cases(rng):
    for size in range(2, 8):
        for i, j in combinations(range(size), 2):
            nums = distinct(rng, size, rng.choice((9, 500, BIG)))
            yield (nums,)
            yield copied(nums, i, j)
    for value in (0, -1, 128, -129, BIG, -BIG):
        yield ([value, 5, -7, value],)
        yield ([5, value, -7],)
    # Different values that share a slot, a low word or a 32-bit float.
    for step in (1, 32, 64, 1000, 10_007, 65_536, 100_000, 100_003, 10**6, 2**24, 2**29):
        nums = [BIG - step, BIG, BIG - 2 * step]
        yield (nums,)
        yield ([*nums, nums[0]],)
        yield ([step, 0, -step],)
    # A narrow counter comes back round to 0 or 1.
    for copies in (128, 256, 257, 65_536, 65_537):
        yield ([4] * copies,)
    wide = distinct(rng, 2000)
    yield (wide,)
    yield copied(wide, 0, 1999)
    # So many pairs that some share a slot in any table of up to tens of millions.
    yield (distinct(rng, 20_000),)
    full = distinct(rng, 100_000, 99_999)
    yield (full,)
    yield copied(full, 0, 99_999)
    yield copied(list(range(100_000)), 99_998, 99_999)


def of_size(rng, size):
    nums = distinct(rng, max(1, size))
    return copied(nums, rng.randrange(len(nums)), len(nums) - 1) if rng.random() < 0.5 else (nums,)
