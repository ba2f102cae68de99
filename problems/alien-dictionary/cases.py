from itertools import pairwise
from string import ascii_lowercase


def dictionary(rng, letters, count, longest):
    """Sorted under a random alphabet. Words grow from each other, so that they differ late."""
    alphabet, words = rng.sample(ascii_lowercase, letters), [""]
    for _ in range(count):
        stem = rng.choice(words)[: rng.randrange(longest)]
        words.append(stem + "".join(rng.choices(alphabet, k=rng.randint(1, longest - len(stem)))))
    return sorted(words[1:], key=lambda word: list(map(alphabet.index, word)))


def cases(rng):
    for letters in (2, 3, 4, 6, 12, 26):
        for count, longest in ((3, 2), (4, 3), (6, 3), (9, 4), (20, 5), (60, 8)):
            words = dictionary(rng, letters, count, longest)
            at = rng.randrange(count - 1)
            yield (words,)
            yield (dictionary(rng, letters, count, longest),)
            # Near misses: two neighbours swapped, and a word followed by its own beginning.
            yield ([*words[:at], words[at + 1], words[at], *words[at + 2 :]],)
            if count < 9:
                yield ([*words[:at], words[at] + words[0][0], *words[at:]],)
    # One chain through every letter, then closed into a cycle, with its rules in any order.
    for letters in (3, 5, 13, 26):
        chain = rng.sample(ascii_lowercase, letters)
        yield (chain,)
        yield ([*chain, chain[0]],)
        for ends in (chain, [*chain, chain[0]]):
            rules = rng.sample(list(pairwise(ends)), len(ends) - 1)
            stems = [chain[0] * n + chain[1] for n in reversed(range(len(rules)))]
            yield ([stem + x for stem, rule in zip(stems, rules, strict=True) for x in rule],)
    yield (list(ascii_lowercase[::-1]),)
    yield ([ascii_lowercase],)
    # Only the last letter of the last word decides.
    stem = "".join(rng.choices(ascii_lowercase, k=99))
    for last in ("a", "z", ""):
        yield ([stem + "z"] * 50 + [stem + "m"] * 49 + [stem + last],)
    yield (dictionary(rng, 26, 100, 100),)


def of_size(rng, size):
    count = min(max(1, size), 100)
    return (dictionary(rng, min(26, 2 + count // 3), count, 4),)
