from string import ascii_uppercase as CAPITALS

FULL = 100_000


def repair(rng, s, k):
    return s, k % (len(s) + 1)


def text(rng, letters, size):
    return "".join(rng.choices(letters, k=size))


def cases(rng):
    # A small budget, so that the window has to move.
    for letters in ("AB", "AAAZ", "XYZ", "ABCDE", CAPITALS):
        for size in (5, 7, 10, 14, 20, 40, 90):
            for k in (0, 1, rng.randint(2, 2 + size // 4)):
                yield text(rng, letters, size), k
    for c in CAPITALS:
        yield text(rng, CAPITALS, 3) + c * 3 + rng.choice(CAPITALS) + c * 2, 1
    # The commonest letter of all is not the one to keep.
    yield "ABACADAEAFZZYZ", 1
    yield "A" * 150 + "B" + "A" * 150 + "CD" + "B" * 290, 1
    yield text(rng, CAPITALS, 40_000), 12_000
    # A count past 16 bits, in a run that ends the string; and the largest answer.
    yield "BC" * 15_000 + "Z" * 35_000 + "Y" + "Z" * 34_999, 3
    yield "AB" * (FULL // 2), FULL


def of_size(rng, size):
    return text(rng, "ABCD", max(1, size)), size // 4
