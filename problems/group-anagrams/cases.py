from itertools import combinations_with_replacement
from string import ascii_lowercase


def shuffled(rng, word):
    return "".join(rng.sample(word, len(word)))


def families(rng, count, longest, letters=ascii_lowercase):
    """Rearrangements of a few words, and of words one letter away from those."""
    roots = [rng.choices(letters, k=rng.randint(0, longest)) for _ in range(count // 4 + 1)]
    roots += [[*root[1:], rng.choice(letters)] for root in roots]
    return ([shuffled(rng, rng.choice(roots)) for _ in range(count)],)


def cases(rng):
    for letters in ("ab", "xyz", "amz", ascii_lowercase):
        for count, longest in ((3, 2), (5, 3), (8, 4), (12, 6), (20, 30), (30, 100)):
            yield families(rng, count, longest, letters)
    # Between them, these collide under sums, products and xors, and under pairs of those.
    yield (
        ["", *ascii_lowercase, *map("".join, combinations_with_replacement(ascii_lowercase, 2))],
    )
    yield ([shuffled(rng, word) for word in combinations_with_replacement(ascii_lowercase, 3)],)
    # Equal sums of squares, and of cubes too.
    yield (["aef", "bcg", "aehl", "bcjk"],)
    # The same, with equal sets of letters.
    yield ([word + "abcefghjkl" for word in ("aef", "bcg", "aehl", "bcjk")],)
    # Equal products of primes, modulo 1,000,000,007.
    yield (["fghqvz", "dopuyy"],)
    # Sorted already, and with the same hashCode in Java.
    yield (["cdfjjlpquv", "aahipqqvxz"],)
    # Counts that run together as text, or carry when they are packed as digits in some base.
    yield (["b" + "d" * 10, "b" * 10 + "c"],)
    for x, y, z in ("abc", "zyx"):
        yield ([x * a + y * b for a in range(13) for b in range(13)],)
        yield ([y, *(x * base for base in range(101))],)
        yield ([x, *(y * base for base in range(101))],)
        yield ([word for base in range(100) for word in (x * base + z, y * (base + 1))],)
        yield ([word for base in range(100) for word in (z * base + x, y * (base + 1))],)
    # A product of primes wraps round to 0, or is rounded differently in each order.
    for run in (32, 64, 98):
        yield (["a" * run + "b", "a" * run + "c", "b" + "a" * run, "a" * (run + 1)],)
    yield ([shuffled(rng, ascii_lowercase * 3) for _ in range(8)],)
    yield ([""] * 10_000,)
    # Nearly every word is a group of its own, and no length tells them apart.
    yield (["".join(rng.choices(ascii_lowercase, k=12)) for _ in range(10_000)],)
    yield families(rng, 600, 100)


def of_size(rng, size):
    return families(rng, max(1, size), 10)
