LABEL = "meetings"
SMALLEST, LARGEST = 1, 10_000


def size(intervals):
    return len(intervals)


def of_size(rng, size):
    day, now = [], 0
    for _ in range(size):
        day.append([now, now := now + rng.randint(1, 20)])
        now += rng.choice((0, rng.randint(1, 20)))
    # A large diary has no clash, so that Compare times a solution that reads all of it.
    if 1 < size < 100 and rng.random() < 0.5:
        at = rng.randrange(size - 1)
        day[at][1] = day[at + 1][0] + 1
    return (rng.sample(day, size),)
