"""Optional: inputs that are peculiar to this problem, beside those that the signature gives."""


def cases(rng):
    # Each input has one value for each parameter. Draw all randomness from rng.
    for place in (0, 500, 999):
        nums = [rng.randint(-1000, 999) for _ in range(1000)]
        nums[place] = 1000
        yield [nums]
