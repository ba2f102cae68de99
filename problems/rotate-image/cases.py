from judge.values import shapes


def distinct(rng, side):
    """No value repeats, so any cell that goes astray shows."""
    return (shapes.grid(rng.sample(range(-1000, 1001), side * side), side, side),)


def cases(rng):
    for side in range(1, 21):
        yield distinct(rng, side)
    # For code that packs the old and new values into one cell, or marks a cell as moved.
    for side in (2, 3, 4, 5, 6):
        yield (shapes.grid(rng.choices((-1000, -1, 0, 1000), k=side * side), side, side),)


def of_size(rng, size):
    return distinct(rng, max(1, int(size**0.5)))
