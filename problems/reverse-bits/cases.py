def cases(rng):
    # Each bit alone, with all below it, and missing.
    for bit in range(1, 31):
        yield (1 << bit,)
        yield ((2 << bit) - 2,)
        yield (2**31 - 2 - (1 << bit),)
    for n in (0x55555554, 0x2AAAAAAA, 0x33333332, 0x0F0F0F0E, 0x00FF00FE, 0x12345678):
        yield (n,)
    # Every entry of a table of reversed bytes is used.
    for byte in range(128):
        yield (rng.randrange(128) << 24 | byte << 16 | (255 - byte) << 8 | 2 * rng.randrange(128),)


def repair(rng, n):
    return (n - n % 2,)
