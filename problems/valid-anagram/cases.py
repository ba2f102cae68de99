from itertools import pairwise
from string import ascii_lowercase


def shuffled(rng, word):
    return "".join(rng.sample(word, len(word)))


def changed(rng, word, letters):
    """The last letter becomes another."""
    return word[:-1] + rng.choice(letters.replace(word[-1], ""))


def cases(rng):
    for letters in ("ab", "xyz", "amz", ascii_lowercase):
        for size in (2, 3, 4, 5, 7, 10, 30, 101, 600):
            s = "".join(rng.choices(letters, k=size))
            t = shuffled(rng, s)
            yield s, t
            yield s, changed(rng, t, letters)
            yield rng.choice(((s, t[1:]), (s[1:], t), (s, t + "q"), (s, t + t)))
    for letter in ascii_lowercase:
        yield ascii_lowercase, shuffled(rng, ascii_lowercase.replace(letter, "", 1) + letter)
    # Only two counts differ, and they are neighbours in the alphabet.
    for a, b in pairwise(ascii_lowercase):
        yield a + a + b, b + a + b
    # Equal sums, xors, products, sums of squares and cubes, and hashCodes in Java.
    pairs = (
        *(("ad", "bc"), ("af", "bc"), ("bf", "cd"), ("dn", "hj"), ("cx", "ln"), ("aef", "bcg")),
        *(("aehl", "bcjk"), ("aabbbbcc", "aaabbccc"), ("cdfjjlpquv", "aahipqqvxz")),
        ("a" + "b" * 11, "a" * 11 + "b"),
        ("a" * 64 + "b", "a" * 64 + "c"),
    )
    for s, t in pairs:
        yield s, t
        yield t, s
        # The sets of letters agree as well.
        yield s + ascii_lowercase, ascii_lowercase + t
    # Counts that a byte cannot hold, or that Java no longer keeps one Integer for.
    for run in (127, 128, 256, 512):
        yield "a" * run + "b", "b" + "a" * run
        yield "a" * run + "ab", "ab" + "b" * run
    yield "y" * 49_999 + "z", "y" * 49_998 + "zy"
    yield "a" * 50_000, "b" * 50_000
    yield "a" * 50_000, "a"
    s = "".join(rng.choices(ascii_lowercase, k=50_000))
    yield s, shuffled(rng, s)
    yield s, changed(rng, s, ascii_lowercase)


def of_size(rng, size):
    s = "".join(rng.choices(ascii_lowercase, k=max(1, size)))
    t = shuffled(rng, s)
    return s, rng.choice((t, changed(rng, t, ascii_lowercase)))
