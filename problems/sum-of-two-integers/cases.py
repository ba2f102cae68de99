def cases(rng):
    # Carries and borrows that run through each number of columns, with every pair of signs.
    for bit in range(1, 10):
        power = 1 << bit
        for a, b in ((power - 1, 1), (power, -1), (power, power), (power, -power)):
            yield from ((a, b), (b, a), (-a, -b), (-b, -a))
    # Sums just on either side of zero, and the ends of the range.
    for a in (7, 341, 999):
        for b in (-a - 1, -a, -a + 1, 0, 1000, -1000):
            yield from ((a, b), (-a, -b), (b, a))
