from itertools import permutations
from string import ascii_lowercase


def script(steps):
    return ["WordDictionary", *(name for name, _ in steps)], [[], *([word] for _, word in steps)]


def added(words):
    return [("addWord", word) for word in words]


def sought(patterns):
    return [("search", pattern) for pattern in patterns]


def pattern_near(rng, word, letters, dots=(0, 1, 1, 2)):
    at, other = rng.randrange(len(word)), rng.choice(letters)
    changed = word[:at] + other + word[at + 1 :]
    pattern = list(rng.choice((word, word, changed, word[:-1] or other, (word + other)[:25])))
    for _ in range(rng.choice(dots)):
        pattern[rng.randrange(len(pattern))] = "."
    return "".join(pattern)


def mixed(rng, size, letters, longest, dots=(0, 1, 1, 2)):
    steps, words = [], []
    for _ in range(size):
        if not words or rng.random() < 0.4:
            words.append("".join(rng.choices(letters, k=rng.randint(1, longest))))
            steps += added(words[-1:])
        else:
            steps += sought([pattern_near(rng, rng.choice(words), letters, dots)])
    return script(steps)


def of_size(rng, size):
    return mixed(rng, size, "abcz", 6)


def cases(rng):
    patterns = sought((".", "..", "a.", ".a", ".b", ".z", "a..", ".b.", "..z", "ab", "abz."))
    for words in permutations(("a", "ab", "abz", "za"), 3):
        yield script([step for word in words for step in (("addWord", word), *patterns)])
    for letters in ("a", "az", "abc", ascii_lowercase):
        for size in (5, 12, 30, 120):
            yield mixed(rng, size, letters, 5)
    # Each letter in turn is the only one that the dot can stand for.
    yield script(added(c + c for c in ascii_lowercase) + sought("." + c for c in ascii_lowercase))
    stem = "z" * 23
    yield script(added([stem + "ab"]) + sought((stem + "..", stem + ".", f".{stem[1:]}.a")))
    # Two dots open 676 branches, and only the last leads anywhere.
    wide = [a + b + "a" for a in ascii_lowercase for b in ascii_lowercase]
    yield script(added([*wide, "zzz"]) + sought("..z" if n % 2 else "..b" for n in range(40)))
    # More nodes than a pool of 100,000 holds.
    words = ["".join(rng.choices(ascii_lowercase, k=25)) for _ in range(4600)]
    yield script(added(words) + sought("." + word[1:] for word in words[::500]))
    yield mixed(rng, 10_000, ascii_lowercase, 25, dots=(0, 0, 0, 1, 1, 1, 1, 1, 1, 2))


def valid(calls, arguments):
    return all(word.count(".") <= 2 for (word,) in arguments[1:])


def repair(rng, calls, arguments):
    words = [word.replace(".", "a", max(0, word.count(".") - 2)) for (word,) in arguments[1:]]
    return calls, [[], *([word] for word in words)]
