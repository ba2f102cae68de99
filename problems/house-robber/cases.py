def cases(rng):
    for count in (*range(4, 16), 64, 99, 100):
        # Rich houses with gaps of one or two between them, in no regular rhythm.
        street = []
        while len(street) < count:
            street += [rng.randint(300, 400), *rng.choices(range(40), k=rng.randint(1, 2))]
        yield (street[:count],)
        yield (street[:count][::-1],)
        # Nearly equal houses, where one coin far away decides the whole plan.
        yield (rng.choices(range(397, 401), k=count),)
    # A cache that takes 0 for "unknown" never fills on these.
    yield ([0] * 100,)
    yield ([0] * 99 + [1],)
    yield ([1] + [0] * 99,)
    yield ([400] * 100,)


def cost(nums):
    """Full streets follow the short ones, so that trying every plan is stopped promptly."""
    return 18.5 if len(nums) == 100 else len(nums)
