from string import ascii_lowercase


def cost(s, words):
    return len(s) * (len(s) + len(words))


def dictionary(rng, count, letters, shortest, longest):
    drawn = (rng.choices(letters, k=rng.randint(shortest, longest)) for _ in range(count))
    return list(dict.fromkeys(map("".join, drawn)))


def near(rng, words, count):
    """A sentence, then the same with a letter lost and with two neighbours swapped."""
    s = "".join(rng.choices(words, k=count))
    yield s, words
    at = rng.choice((0, len(s) - 2, rng.randrange(len(s) - 1)))
    yield s[:at] + s[at + 1 :], words
    yield s[:at] + s[at + 1] + s[at] + s[at + 2 :], words


def cases(rng):
    for s in ("a", "b", "aa", "ab", "ba", "aab", "aba", "abab"):
        for words in (["a"], ["ab"], ["b", "a"], ["aa", "b"], ["ab", "a"], ["ba", "ab"]):
            yield s, words
    for size in range(1, 13):
        yield "z" * size, ["zzzzz", "zzz"]
    for _ in range(60):
        words = dictionary(rng, rng.randint(3, 7), rng.choice(("ab", "abz")), 2, 4)
        yield from near(rng, words, rng.randint(2, 7))
    # The first word has to be undone at the very end.
    for repeats in (1, 5, 40):
        yield "xb" + "ab" * repeats + "c", ["xb", "ab", "x", "ba", "bc"]
        yield "xb" + "ab" * repeats + "c", ["x", "ba", "xb", "ab", "c"]
    for length in (10, 11, 19, 20):
        yield from near(rng, dictionary(rng, 3, ascii_lowercase, length, length), 2)
    yield "ab" * 10, ["ba" * 10, "ab" * 9 + "a"]
    yield "z" * 300, ["z"]
    yield from near(rng, dictionary(rng, 30, ascii_lowercase, 20, 20), 15)
    many = dictionary(rng, 1100, ascii_lowercase, 3, 20)[:1000]
    yield from near(rng, many, 15)
    yield many[0] + many[-1], many
    yield from near(rng, dictionary(rng, 1000, "ab", 8, 12), 25)
    # Different words with the same hashCode in Java.
    yield "zmhifis", ["gbevkfc"]
    # The splits number exactly 2**64, which a counter wraps to 0.
    yield "ab" * 64, ["a", "b", "ab"]
    # Very many ways to the same dead end, from either side, with no letter missing.
    runs = ["a" * length for length in range(1, 21)]
    yield "a" * 299 + "b", runs
    yield "b" + "a" * 299, [*runs, "ab"]
    yield "a" * 149 + "bb" + "a" * 149, [*runs, "aab"]
    yield "a" * 299, runs[1::2]
    yield "a" * 298 + "bc", [*runs[:10], "a" * 19 + "b", "c"]
