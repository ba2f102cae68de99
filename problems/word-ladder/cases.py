"""The suite, laid out along the problem's structure.

A solution has two parts. Its test for neighbours is tried on every letter, position and word
length, and on near misses. Its search is tried on graphs of each shape: corridors, loops with
unequal arms, tangles and separate pieces. The few large cases show depth, width and speed.
"""

from itertools import product
from string import ascii_lowercase as LETTERS

MOST_WORDS, LONGEST = 5000, 10


def random_word(rng, length, letters=LETTERS):
    return "".join(rng.choices(letters, k=length))


def put(word, position, letter):
    return word[:position] + letter + word[position + 1 :]


def changed(rng, word, position):
    return put(word, position, rng.choice(LETTERS.replace(word[position], "")))


def all_words(letters, length):
    return ["".join(each) for each in product(letters, repeat=length)]


def shuffled(rng, words):
    return rng.sample(words, len(words))


def corridor(rng, length, count):
    """Words in a row, each a neighbour of only those beside it."""
    words, behind = [random_word(rng, length)], set()
    while len(words) < count:
        word = changed(rng, words[-1], rng.randrange(length))
        if behind.isdisjoint(put(word, i, "*") for i in range(length)):
            behind.update(put(words[-1], i, "*") for i in range(length))
            words.append(word)
    return words


def walk(rng, begin, end):
    """The words after `begin` on a direct way to `end`."""
    for position in shuffled(rng, range(len(begin))):
        begin = put(begin, position, end[position])
        yield begin


def neighbour_cases(rng):
    # Each letter has to be written, from whichever end the search starts.
    for letter in LETTERS:
        a, b, c, d = rng.sample(LETTERS.replace(letter, ""), 4)
        yield a + b, c + d, [letter + b, letter + d, c + d]
    for position in range(LONGEST):
        word = random_word(rng, LONGEST)
        near = changed(rng, word, position)
        far = changed(rng, near, position - 1 if position else LONGEST - 1)
        yield word, near, [near]
        yield word, far, [far]
    for length in range(2, LONGEST + 1):
        word = "".join(rng.sample(LETTERS, length))
        for lookalike in (word[1:] + word[0], word[1] + word[0] + word[2:]):
            yield word, lookalike, [lookalike]
        # Runs of one letter, the ends of the alphabet, and keys too long for a 32-bit number.
        yield "a" * length, "z" * length, list(walk(rng, "a" * length, "z" * length))


def search_cases(rng):
    for count in (*range(2, 12), 27, 60, 130, 300):
        begin, *rest = corridor(rng, rng.randint(4, LONGEST), count)
        end = rest[-1]
        yield begin, end, rest[::-1]
        yield begin, end, shuffled(rng, [begin, *rest])
        yield begin, end, [begin, *rest[:-1]]
        if count > 2:
            gap = rng.choice(rest[:-1])
            yield begin, end, [word for word in rest if word != gap]
    # A second way round, which may or may not be shorter.
    for count in range(4, 24):
        begin, *rest = corridor(rng, rng.randint(4, 7), count)
        words = {*rest, *walk(rng, rng.choice([begin, *rest[:2]]), rng.choice(rest[-2:]))}
        yield begin, rest[-1], shuffled(rng, sorted(words))
    # A fork where the way that looks closer at every step is the longer, seen from either end.
    short, tempting = ["caa", "cba", "cbb"], ["aab", "adb", "edb", "efb", "bfb"]
    for padding in range(LONGEST - 2):
        rename = str.maketrans("abcdef", "".join(rng.sample(LETTERS, 6)))
        order, tail = shuffled(rng, range(3 + padding)), random_word(rng, padding)
        words = [word.translate(rename) + tail for word in ("aaa", "bbb", *short, *tempting)]
        words = ["".join(word[i] for i in order) for word in words]
        yield words[0], words[1], shuffled(rng, words[1:])
        yield words[1], words[0], shuffled(rng, words)
    # Tangles about as thin as can still hang together, where chains wind and many tie.
    shapes = ((3, 2, 6), (2, 4, 10), (3, 3, 11), (6, 2, 10), (2, 6, 30), (4, 3, 18), (3, 4, 28))
    for letters, length, count in (*shapes, (4, 4, 60), (3, 6, 140)):
        for _ in range(10):
            pool = all_words(rng.sample(LETTERS, letters), length)
            begin, end, *rest = rng.sample(pool, count)
            yield begin, end, shuffled(rng, [end, *rest, *[begin] * rng.randrange(2)])


def large_cases(rng):
    # The largest answer there can be.
    begin, *rest = corridor(rng, LONGEST, MOST_WORDS + 1)
    yield begin, rest[-1], shuffled(rng, rest)
    # Wide rings, with the end in the last of them, and then out of reach.
    begin, *rest = all_words("aeiz", 5)
    yield begin, rest[-1], shuffled(rng, rest)
    begin, *rest = rng.sample(all_words(LETTERS[:-1], 3), MOST_WORDS)
    yield begin, "zzz", shuffled(rng, [*rest, "zzz"])
    # A full list with a long way across it.
    begin, *rest = rng.sample(all_words("cmty", 7), MOST_WORDS + 1)
    end = max(rest, key=lambda word: sum(a != b for a, b in zip(word, begin, strict=True)))
    yield begin, end, rest


def cases(rng):
    # Every list over the four smallest words that can form a loop.
    square = all_words("ab", 2)
    for chosen, end in product(range(1, 16), ("ab", "bb")):
        yield "aa", end, [word for n, word in enumerate(square) if chosen >> n & 1]
    yield from (("z", "a", list(LETTERS)), ("a", "b", ["a"]), ("b", "m", ["c", "m", "x"]))
    yield from neighbour_cases(rng)
    yield from search_cases(rng)
    yield from large_cases(rng)


def cost(begin, end, words):
    return len(begin) * len(words)
