"""Works back from the end, counting mismatches against all words at once in bit sets."""

from collections import defaultdict
from itertools import combinations, product


def solve(begin, end, words):
    if end not in words:
        return 0
    having = defaultdict(int)
    for n, word in enumerate(words):
        for place in enumerate(word):
            having[place] |= 1 << n

    def beside(word):
        none_off, one_off = (1 << len(words)) - 1, 0
        for place in enumerate(word):
            one_off = (one_off & having[place]) | (none_off & ~having[place])
            none_off &= having[place]
        return one_off

    seconds = beside(begin)
    layer = reached = 1 << words.index(end)
    length = 2
    while layer and not layer & seconds:
        around = 0
        while layer:
            n = layer.bit_length() - 1
            layer ^= 1 << n
            around |= beside(words[n])
        layer = around & ~reached
        reached |= layer
        length += 1
    return length if layer else 0


def survey():
    """From aaa to every other end, through every list of three-letter words made of a and b."""
    begin, *ends = cube = ["".join(letters) for letters in product("ab", repeat=3)]
    for count in range(1, len(cube) + 1):
        for words, end in product(combinations(cube, count), ends):
            yield (begin, end, list(words)), solve(begin, end, words)
