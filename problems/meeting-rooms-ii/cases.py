from itertools import combinations, product


def timetable(rng, rooms, each, stride):
    """Every room is full without a break, so many ends meet a start."""
    meetings = []
    for _ in range(rooms):
        now = rng.randint(0, stride)
        for _ in range(each):
            meetings.append([now, now := now + rng.randint(1, stride)])
    return (rng.sample(meetings, len(meetings)),)


def scattered(rng, count, span, longest):
    starts = rng.choices(range(span), k=count)
    return ([[at, at + rng.randint(1, longest)] for at in starts],)


def cases(rng):
    short = [list(pair) for pair in combinations(range(4), 2)]
    yield ([[0, 1]],)
    yield from (([a, b],) for a, b in product(short, repeat=2))
    for rooms, each, stride in product((2, 3, 9), (2, 3, 7), (2, 6, 300)):
        yield timetable(rng, rooms, each, stride)
    for count, span, longest in product((3, 4, 5, 7, 12, 40), (5, 20), (3, 6, 15)):
        yield scattered(rng, count, span, longest)
    for count in (6, 30, 300):
        yield scattered(rng, count, 700_000, 300_000)
    yield ([[0, 9], [1, 2], [4, 5], [7, 8]],)
    yield ([[0, 1], [0, 2], [2, 3], [1, 4]],)
    yield ([[999_999, 1_000_000], [0, 1_000_000], [999_998, 999_999]],)
    yield ([[999_999, 1_000_000]] * 300,)
    yield timetable(rng, 200, 50, 15_000)
    yield timetable(rng, 1, 10_000, 90)
    # The most rooms, and a peak that only the very last meeting makes.
    yield ([[n, 1_000_000 - n] for n in range(10_000)],)
    yield ([[n, n + 1] for n in range(9999)] + [[9998, 9999]],)
