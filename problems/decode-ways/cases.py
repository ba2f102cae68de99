LIMIT = 2**31 - 1


def counts(s, backwards=False):
    """The readings of each prefix, or of each suffix, shortest first."""
    found = [0, 1]
    for i in reversed(range(len(s))) if backwards else range(len(s)):
        pair = s[i : i + 2] if backwards else s[max(i - 1, 0) : i + 1]
        found.append(found[-1] * (s[i] != "0") + found[-2] * (10 <= int(pair) <= 26))
    return found[2:]


def valid(s):
    return max(counts(s) + counts(s, backwards=True)) <= LIMIT


def repair(rng, s):
    while not valid(s):
        at = rng.randrange(len(s))
        s = s[:at] + "7" + s[at + 1 :]
    return (s,)


def cost(s):
    return len(s) + sum(counts(s))


def of_size(rng, size):
    """A real message: random digits nearly always have a zero that spoils them."""
    codes = rng.choices((*range(1, 27), 1, 2, 11, 12, 21, 22), k=size)
    return repair(rng, "".join(map(str, codes))[:size])


def cases(rng):
    for pair in range(100):
        yield (f"{pair:02}",)
    for pair in ("00", "01", "09", "10", "11", "19", "20", "21", "26", "27", "30", "90"):
        for before, after in (("1", ""), ("", "1"), ("", "0"), ("22", "12")):
            yield (before + pair + after,)
    for size in (*range(4, 40), 64, 80, 99, 100, 100):
        yield of_size(rng, size)
    for s in ("10" * 50, "9" * 100, "27" * 50, "9" * 98 + "26", "20" * 49 + "30"):
        yield (s,)
    # Counts close to the limit, and as many dead ends from either side.
    yield ("1" * 45,)
    yield ("2" * 44 + "6" + "8" * 55,)
    yield ("173" * 30,)
    yield ("1" * 44 + "30",)
    yield ("0" + "2" * 45,)
    yield ("1" * 44 + "00" + "2" * 44,)
