from itertools import product

FULL, TOP = 10_000, 100_000


def passable(rng, size, longest):
    """Short jumps and many zeros, lengthened only where the route would end."""
    nums, reach = [], 0
    for i in range(size - 1):
        nums.append(rng.randint(1, longest) if reach == i or rng.random() < 0.4 else 0)
        reach = max(reach, i + nums[i])
    return [*nums, rng.randint(0, 1)]


def walled(nums, wall):
    """The same, but no jump gets past index `wall`."""
    return [min(jump, wall - i) if i <= wall else jump for i, jump in enumerate(nums)]


def cases(rng):
    for nums in product((1, 2, 3), range(4), range(3), range(2), (0,)):
        yield (list(nums),)
    for size in (6, 7, 8, 9, 11, 14, 18, 25, 40):
        for longest in (2, 3, 4, 7):
            nums = passable(rng, size, longest)
            yield (nums,)
            yield (walled(nums, rng.choice((size - 2, rng.randrange(1, size - 1)))),)
    for jump in (128, 256, 32_768, 65_536, TOP):
        yield ([1, jump, 0, 0, 0],)
        yield ([1, 0, jump, 0, 0],)
    # Exponentially many routes, which all end on one zero. In the second, one jump clears it.
    slope = [*range(1200, -1, -1), 0]
    yield (slope,)
    yield ([*slope[:600], slope[600] + 1, *slope[601:]],)
    # Thousands of jumps, and one jump that is just long enough or just too short.
    yield ([1] * 3000,)
    yield ([1999] + [0] * 1999,)
    yield ([1998] + [0] * 1999,)
    nums = passable(rng, 2000, 30)
    yield (nums,)
    yield (walled(nums, 1998),)
    # Decided at the very end. The long first jump keeps quadratic tables quick.
    for last in (0, 1):
        yield ([FULL - 20] + [1] * (FULL - 3) + [last, TOP],)


def of_size(rng, size):
    nums = passable(rng, max(1, size), 6)
    return (walled(nums, size - 2) if rng.random() < 0.5 else nums,)
