LABEL = "meetings"
SMALLEST, LARGEST = 1, 10_000


def size(intervals):
    return len(intervals)


def of_size(rng, size):
    starts = rng.choices(range(rng.choice((1, 2, 4)) * size), k=size)
    return ([[at, at + rng.randint(1, size // 2 + 2)] for at in starts],)
