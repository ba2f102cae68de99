from itertools import product

LOWEST, HIGHEST = -(2**31), 2**31 - 1


def running(nums):
    """The product of each prefix, from the empty one, or None once one does not fit."""
    products = [1]
    for value in nums:
        products.append(products[-1] * value)
        if not LOWEST <= products[-1] <= HIGHEST:
            return None
    return products


def valid(nums):
    before, after = running(nums), running(nums[::-1])
    if before is None or after is None:
        return False
    return all(LOWEST <= a * b <= HIGHEST for a, b in zip(before, after[-2::-1], strict=False))


def scattered(rng, size, zeros=0, reach=30):
    """Even the product of all that is not zero fits, so no order of multiplying overflows."""
    nums, room = rng.choices((1, -1), k=size), HIGHEST
    for at in rng.sample(range(size), min(size, 30)):
        factor = rng.randint(1, min(reach, room))
        nums[at] *= factor
        room //= factor
    for at in rng.sample(range(size), zeros):
        nums[at] = 0
    return nums


def cases(rng):
    for size, values in ((2, (-30, -1, 0, 1, 2, 30)), (3, (-2, 0, 1, 3)), (4, (0, -5))):
        for nums in product(values, repeat=size):
            yield (list(nums),)
    for size, zeros, reach in product((4, 5, 6, 7, 8, 9, 16, 33, 200), (0, 0, 1, 2, 3), (4, 30)):
        yield (scattered(rng, size, zeros, reach),)
    for value in (-1, 0, 1):
        yield ([value] * 256,)
        yield ([value] * 257,)
    # Answers near the ends of the range, which a 32-bit float or a modulus would change.
    for sign in (1, -1):
        heavy = [29, 23, 19, sign * 17, 13, 11, 7, 9]
        for nums in ([1, *heavy], [*heavy, -1], [0, *heavy], [*heavy, 0], [sign * 30] * 6):
            yield (nums,)
    yield ([2] * 30,)
    yield ([*[2] * 15, 1, -2, *[2] * 15],)
    yield (scattered(rng, 100_000),)
    yield ([*scattered(rng, 29_999), 0],)
