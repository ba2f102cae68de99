from string import ascii_lowercase, digits, punctuation

COUNTED, IGNORED = ascii_lowercase + digits, punctuation + " "


def phrase(rng, count, length, flaw=None):
    """`count` mirrored letters and digits among symbols, with the one at `flaw` changed."""
    half = rng.choices(COUNTED, k=count // 2)
    kept = half + rng.choices(COUNTED, k=count % 2) + half[::-1]
    if flaw is not None:
        kept[flaw] = rng.choice(COUNTED.replace(kept[flaw], ""))
    text = rng.choices(IGNORED, k=length)
    for at, c in zip(sorted(rng.sample(range(length), count)), kept, strict=True):
        text[at] = c.upper() if rng.random() < 0.5 else c
    return ("".join(text),)


def cases(rng):
    # Every character, on each side: it either counts or does not.
    for c in map(chr, range(32, 127)):
        yield (c + "xyx",)
        yield ("q7q" + c,)
    for c in ascii_lowercase:
        yield (c.upper() + c + c.upper() + c,)
    # Digits that careless arithmetic on codes takes for letters.
    for n, digit in enumerate(digits):
        for base in "PpaA":
            pair = digit + chr(ord(base) + n)
            yield (pair if n % 2 else pair[::-1],)
    yield from ((s,) for s in ("abab", "aabb", "12 3 12", "10", "010", "a.b,.a", "(a)", "ab,, a"))
    for count in range(2, 13):
        for length in (count, count + 2, 3 * count):
            yield phrase(rng, count, length)
            yield phrase(rng, count, length, rng.randrange(count // 2))
            yield phrase(rng, count, length, count // 2 - 1)
    for flaw in (None, 0, 130, 260, 499):
        yield phrase(rng, 1000, 1500, flaw)
    # More letters and digits than a buffer of 100,000 holds.
    yield phrase(rng, 101_001, 200_000)
    yield phrase(rng, 20_000, 200_000, 9999)
    yield ("." * 199_998 + "ab",)
    yield (" " * 200_000,)


def of_size(rng, size):
    return phrase(rng, size * 2 // 3, max(1, size))
