from collections import Counter

VALUES = range(-10_000, 10_001)


def cuts(nums):
    """Each k that leaves no tie for the last place."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def valid(nums, k):
    return k in cuts(nums)


def repair(rng, nums, k):
    allowed = cuts(nums)
    if k > allowed[-1]:
        return nums, rng.choice(allowed)
    return nums, min(allowed, key=lambda cut: abs(cut - k))


def ballot(rng, counts, values=VALUES):
    owners = rng.sample(values, len(counts))
    nums = [value for value, count in zip(owners, counts, strict=True) for _ in range(count)]
    rng.shuffle(nums)
    return nums


def cases(rng):
    for values in (range(-6, 7), (-10_000, -9999, -1, 0, 1, 128, 9999, 10_000), VALUES):
        for size in (2, 3, 4, 5, 6, 8):
            nums = ballot(rng, [rng.randint(1, 5) for _ in range(size)], values)
            for k in cuts(nums):
                yield nums, k
    # Counts that sort wrongly as text, that wrap in a byte, or that Java boxes afresh.
    for counts in ((10, 9, 2), (128, 127, 3), (256, 255, 1), (257, 2, 1), (200, 200, 199)):
        for _ in range(2):
            nums = ballot(rng, counts)
            for k in cuts(nums):
                yield nums, k
    # The winner comes from behind, and never has the longest run.
    yield [1] * 40 + [2, 3] * 39 + [2, 4, 2], 1
    yield ballot(rng, range(1, 121)), 60
    yield ballot(rng, [1] * 2500), 2500
    yield [0] * 100_000, 1
    yield ballot(rng, (65_537, 32_768, 1000, 695), range(4)), 2
    # Counts that tie if the buckets stop at some fixed number.
    yield [1] * 10_001 + [2] * 10_002 + [3] * 10_001, 1
    # Every value occurs. The counts are spread, so that ties do not sink a plain quickselect.
    yield ballot(rng, [12] * 300 + [1 + n % 8 for n in range(len(VALUES) - 300)]), 300


def of_size(rng, size):
    nums = rng.choices(VALUES[: max(2, size // 4)], k=max(1, size))
    allowed = cuts(nums)
    return nums, allowed[len(allowed) // 2]
