from itertools import permutations
from string import ascii_lowercase


def script(steps):
    return ["Trie", *(name for name, _ in steps)], [[], *([word] for _, word in steps)]


def asked(words):
    return [(name, word) for word in words for name in ("search", "startsWith")]


def near(rng, word, letters):
    at, other = rng.randrange(len(word)), rng.choice(letters)
    changed = word[:at] + other + word[at + 1 :]
    return rng.choice((word, word, word[: at + 1], word[at:], word[::-1], word + other, changed))


def mixed(rng, size, letters, longest, weights=(1, 1, 1)):
    steps, words = [], []
    for name in ["insert", *rng.choices(("insert", "search", "startsWith"), weights, k=size - 1)]:
        if name == "insert" and (not words or rng.random() < 0.6):
            word = "".join(rng.choices(letters, k=rng.randint(1, longest)))
        else:
            word = near(rng, rng.choice(words), letters)
        steps.append((name, word))
        if name == "insert":
            words.append(word)
    return script(steps)


def of_size(rng, size):
    return mixed(rng, size, "abcz", 6)


def cases(rng):
    for words in permutations(("a", "ab", "abz", "az"), 3):
        questions = asked(("a", "ab", "abz", "az", "b", "z"))
        yield script([step for word in words for step in (("insert", word), *questions)])
    for letters in ("a", "az", "abc", ascii_lowercase):
        for size in (6, 12, 30, 200):
            yield mixed(rng, size, letters, 5)
    yield script([("insert", c) for c in ascii_lowercase[::2]] + asked(ascii_lowercase))
    # A count kept in a byte comes back to zero.
    yield script([("insert", "ab")] * 256 + asked(("a", "ab")))
    # These two have the same hashCode in Java.
    yield script([("insert", "gzfgtwso"), *asked(["rnhtnbqh"])])
    # The longest words, which differ only at their ends.
    stem = "".join(rng.choices(ascii_lowercase, k=1999))
    questions = asked((stem, stem + "a", stem + "z", stem[1:]))
    yield script([("insert", stem + "a"), *questions, ("insert", stem), *questions])
    # More nodes than 16 bits can number.
    words = ["".join(rng.choices(ascii_lowercase, k=100)) for _ in range(700)]
    yield script([("insert", word) for word in words] + asked(words[::35]))
    # Few of its questions are about prefixes, so that a scan of the words still passes.
    yield mixed(rng, 30_000, ascii_lowercase, 12, weights=(12, 47, 1))
