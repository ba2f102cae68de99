from collections import Counter
from string import ascii_letters

FULL = 100_000


def shortest_windows(s, t):
    """The start and end of each, from left to right."""
    need, missing, left, found = Counter(t), len(t), 0, []
    for end, c in enumerate(s, 1):
        missing -= need[c] > 0
        need[c] -= 1
        if missing == 0:
            while need[s[left]] < 0:
                need[s[left]] += 1
                left += 1
            found.append((left, end))
    least = min((end - start for start, end in found), default=0)
    return [(start, end) for start, end in found if end - start == least]


def valid(s, t):
    return repair(None, s, t)[0] == s


def repair(rng, s, t):
    """Cuts s short of the first window that ties with a different one."""
    windows = shortest_windows(s, t)
    for start, end in windows[1:]:
        if s[start:end] != s[slice(*windows[0])]:
            return s[: end - 1], t
    return s, t


def text(rng, letters, size):
    return "".join(rng.choices(letters, k=size))


def drawn(rng, letters, size, wanted):
    s = text(rng, letters, size)
    return repair(rng, s, "".join(rng.sample(s, wanted)))


def cases(rng):
    for letters in ("ab", "abc", "aAzZ", "abcdefg", ascii_letters):
        for size in (5, 7, 10, 15, 30, 80):
            for wanted in (2, 3, size // 2 + 1):
                yield drawn(rng, letters, size, wanted)
            s, t = drawn(rng, letters, size, 3)
            # One copy more than there is.
            yield s, t[0] * (s.count(t[0]) + 1) + t[1]
    yield "zz" + ascii_letters + "zz", ascii_letters[::-1]
    for count in (128, 256, 300):
        yield "b" + "a" * (count + 2) + "cb", "a" * count + "b"
        yield "a" * (count - 1) + "bb", "a" * count + "b"
        yield "a" * (count + 1) + "b", "ba"
    yield drawn(rng, ascii_letters, 20_000, 5000)
    # A short answer at the very end, one as long as can be, and none.
    yield text(rng, "abc", FULL - 3) + "XyZ", "ZaX"
    yield "Q" + "x" * (FULL - 2) + "q", "qQ"
    yield "a" * 70_000 + "b" * 30_000, "b" * 30_000 + "a" * 70_000
    yield "ab" * 20_000, "a" * 20_001


def of_size(rng, size):
    return drawn(rng, "abcdef", max(1, size), max(1, size // 4))
