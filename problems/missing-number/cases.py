from itertools import permutations

from judge.values import shapes


def without(rng, n, missing, order="random"):
    values = [value for value in range(n + 1) if value != missing]
    return (shapes.arranged(rng.sample(values, n), order),)


def cases(rng):
    for n in (1, 2, 3):
        for values in permutations(range(n + 1), n):
            yield (list(values),)
    for n in range(4, 10):
        for missing in range(n + 1):
            yield without(rng, n, missing)
            yield without(rng, n, missing, rng.choice(shapes.ORDERS[1:]))
    # Beyond a word of flags, a cached Integer and a 16-bit sum.
    for n in (31, 32, 64, 65, 130, 257, 400, 1023):
        for missing in (0, n - 1, n):
            yield without(rng, n, missing)
    # Few of full size, so that scanning the list for each candidate still passes.
    yield without(rng, 9999, 0, "descending")
    yield without(rng, 10_000, 10_000, "ascending")
    yield without(rng, 10_000, 4097)


def repair(rng, nums):
    """Keep the order of the values, and close every gap but the first."""
    missing = min(set(range(len(nums) + 1)) - set(nums))
    renamed = {value: i + (i >= missing) for i, value in enumerate(sorted(nums))}
    return ([renamed[value] for value in nums],)


def of_size(rng, size):
    return without(rng, size, rng.randint(0, size))
