def cases(rng):
    # Each bit alone, with all below it, and missing; then every possible answer.
    for bit in range(31):
        yield (1 << bit,)
        yield ((2 << bit) - 1,)
        yield (2**31 - 1 - (1 << bit),)
        yield (sum(1 << place for place in rng.sample(range(31), bit + 1)),)
    # The last two look like binary already.
    for n in (0x55555555, 0x2AAAAAAA, 0x40000001, 101, 1_111_111_111):
        yield (n,)
