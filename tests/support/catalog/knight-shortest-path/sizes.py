LABEL = "|targetX − startX| + |targetY − startY|"
SIDE = 1000
SMALLEST, LARGEST = 0, 2 * (SIDE - 1)


def size(start_x, start_y, target_x, target_y):
    return abs(target_x - start_x) + abs(target_y - start_y)


def of_size(rng, size):
    dx = rng.randint(max(0, size - SIDE + 1), min(size, SIDE - 1))
    (start_x, target_x), (start_y, target_y) = span(rng, dx), span(rng, size - dx)
    return start_x, start_y, target_x, target_y


def span(rng, length):
    """Two coordinates this far apart. Most lie at or beside an edge, where mistakes are."""
    last = SIDE - length
    low = rng.choice((1, last, min(2, last), max(1, last - 1), rng.randint(1, last)))
    return (low, low + length) if rng.random() < 0.5 else (low + length, low)
