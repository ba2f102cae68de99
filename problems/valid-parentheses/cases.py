from itertools import permutations, product

CLOSER = {"(": ")", "[": "]", "{": "}"}
BRACKETS = "()[]{}"


def formed(rng, pairs, opening=0.5):
    """A well-formed string. The likelier an opening bracket, the deeper it nests."""
    written, owed = [], []
    while pairs or owed:
        if pairs and (not owed or rng.random() < opening):
            written.append(rng.choice("([{"))
            owed.append(CLOSER[written[-1]])
            pairs -= 1
        else:
            written.append(owed.pop())
    return "".join(written)


def near_misses(rng, s):
    at = rng.randrange(len(s) - 1)
    yield s[:at] + rng.choice(BRACKETS.replace(s[at], "")) + s[at + 1 :]
    yield s[:at] + s[at + 1] + s[at] + s[at + 2 :]
    yield s[:at] + s[at + 1 :]
    yield s[:at] + rng.choice(BRACKETS) * 2 + s[at:]


def cases(rng):
    for pair in product(BRACKETS, repeat=2):
        yield ("".join(pair),)
    for a, b in ("([", "({", "[{", "(("):
        for order in permutations(a + b + CLOSER[a] + CLOSER[b]):
            yield ("".join(order),)
    # Three pairs can cross with an even number of brackets inside each.
    for closers in permutations(")]}"):
        yield ("([{" + "".join(closers),)
    for a, stray in product(CLOSER, BRACKETS):
        yield (a + stray + CLOSER[a],)
        yield (a + CLOSER[a] + stray,)
        yield (a + stray * 2 + CLOSER[a],)
    for pairs, opening in product((3, 4, 5, 6, 9, 15, 60), (0.3, 0.5, 0.7, 1)):
        s = formed(rng, pairs, opening)
        yield (s,)
        yield (formed(rng, pairs, opening),)
        for miss in near_misses(rng, s):
            yield (miss,)
    # The fault is at the bottom of the stack, where one packed into an integer forgets it.
    for depth in (40, 300, 4999):
        inner = formed(rng, depth, 1)
        yield (f"[{inner}]",)
        yield (f"[{inner})",)
    for s in ("(" * 256, "{" * 10_000, "]" * 10_000, "()" * 4999 + ")(", formed(rng, 5000)):
        yield (s,)


def of_size(rng, size):
    s = formed(rng, max(1, size // 2), 0.7)
    return (rng.choice((s, s, s[:-1] + rng.choice(BRACKETS), s[:-2] + s[-1] + s[-2])),)
