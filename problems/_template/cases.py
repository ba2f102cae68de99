"""The suite's inputs: at least 100, each a list with one value for each parameter."""

from itertools import product


def cases(rng):
    # Small inputs find most mistakes, and make the clearest failures.
    for length in range(1, 5):
        for nums in product([-1, 0, 1], repeat=length):
            yield [list(nums)]
    yield [[-1000] * 1000]
    yield [[1000] * 1000]
    # Draw all randomness from rng, so that the suite is the same every time.
    for length in (10, 100, 1000):
        for _ in range(5):
            yield [[rng.randint(-1000, 1000) for _ in range(length)]]
