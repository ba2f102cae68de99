from math import comb


def valid(m, n):
    return comb(m + n - 2, m - 1) <= 2 * 10**9


def repair(rng, m, n):
    while not valid(m, n):
        m, n = (m - 1, n) if m < n else (m, n - 1)
    return m, n


def cost(m, n):
    return comb(m + n - 2, m - 1) + m * n


def cases(rng):
    # Every board: a formula in floating point goes wrong on only a scattered few.
    return [(m, n) for m in range(1, 101) for n in range(1, 101) if valid(m, n)]
