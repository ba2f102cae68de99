from itertools import combinations, product


def diary(rng, count, stride, first=0):
    """In order, with no clash. About half of the meetings are back to back."""
    day, now = [], first
    for _ in range(count):
        end = now + rng.randint(1, stride)
        day.append([now, end])
        now = end + rng.choice((0, rng.randint(1, stride)))
    return day


def overrun(day, at):
    """The same day with one clash, of the least length."""
    return [*day[:at], [day[at][0], day[at + 1][0] + 1], *day[at + 1 :]]


def mixed(rng, day):
    return (rng.sample(day, len(day)),)


def cases(rng):
    short = [list(pair) for pair in combinations(range(4), 2)]
    yield from (([[0, 1]],), ([[0, 1_000_000]],))
    yield from (([a, b],) for a, b in product(short, repeat=2))
    for count in (3, 4, 5, 9, 60):
        for stride in (3, 8000):
            day = diary(rng, count, stride)
            yield from ((day,), (day[::-1],), mixed(rng, day))
            yield mixed(rng, [*day, list(rng.choice(day))])
            for at in (0, count // 2 - 1, count - 2):
                yield mixed(rng, overrun(day, at))
    yield ([[999_999, 1_000_000], [0, 999_999]],)
    yield ([[999_999, 1_000_000], [999_998, 1_000_000]],)
    # These would clash if times were cut down to 16 bits.
    yield ([[65_537, 65_540], [1, 4]],)
    day = diary(rng, 10_000, 50)
    yield mixed(rng, day)
    yield (overrun(day, 9998),)
    yield mixed(rng, overrun(day, 5000))
