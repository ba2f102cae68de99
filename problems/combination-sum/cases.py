from itertools import permutations

# A search that reaches every order of every combination, and drops the repeats, should pass.
MOST_SEQUENCES = 20_000


def count(candidates, target):
    ways = [1] + [0] * target
    for number in candidates:
        for total in range(number, target + 1):
            ways[total] += ways[total - number]
    return ways[target]


def sequences(candidates, target):
    """How many sequences of picks stay within the target."""
    ways = [1]
    for total in range(1, target + 1):
        ways.append(sum(ways[total - number] for number in candidates if number <= total))
    return sum(ways)


def valid(candidates, target):
    return count(candidates, target) < 150


def repair(rng, candidates, target):
    while not valid(candidates, target) or sequences(candidates, target) > MOST_SEQUENCES:
        target -= 1
    return candidates, target


def cases(rng):
    for size in (1, 2, 3):
        for candidates in permutations((2, 3, 5), size):
            yield from ((list(candidates), target) for target in range(1, 11))
    for size in (2, 3, 4, 5, 7):
        for _ in range(10):
            yield repair(rng, rng.sample(range(2, 14), size), rng.randint(6, 30))
    for size in (1, 3, 6, 10, 20, 29, 30):
        for target in (rng.randint(1, 38), rng.randint(1, 38), 39, 40, 40):
            yield repair(rng, rng.sample(range(2, 41), size), target)
    yield from (([40], 40), ([40], 39), ([2], 39), ([39, 20], 40))
    yield list(range(40, 10, -1)), 40
    yield list(range(2, 32)), 20
    # One combination has six different numbers.
    yield [7, 4, 9, 5, 8, 6], 39
    # Run together, the digits of 2, 23 and of 22, 3 make the same key.
    yield [2, 23, 22, 3], 25
    # Two combinations can use the same numbers, in different amounts.
    yield [3, 2], 17
