from judge.values import shapes


def distinct(rng, rows, columns):
    return (shapes.grid(rng.sample(range(-100, 101), rows * columns), rows, columns),)


def cases(rng):
    # The route depends on the shape alone, and there are only a hundred shapes.
    for rows in range(1, 11):
        for columns in range(1, 11):
            yield distinct(rng, rows, columns)
    # Whichever legal value a walk uses to mark a cell, it meets it away from the corners.
    for _ in range(2):
        values = rng.sample(range(-100, 101), 201)
        for start in (0, 100, 101):
            yield (shapes.grid(values[start : start + 100], 10, 10),)
    for marker in (-100, -1, 0, 100):
        yield ([[1, marker, 2, 3], [4, 5, marker, marker], [6, marker, 7, 8]],)
