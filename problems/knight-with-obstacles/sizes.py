LABEL = "the board's longer side"
SMALLEST, LARGEST = 1, 100
MOST_BLOCKED = 500


def size(width, height, start, target, blocked):
    return max(width, height)


def of_size(rng, size):
    """Small boards take any shape. Large ones are crossed, so that work grows with size."""
    width, height = rng.sample((size, rng.randint(1, size) if size <= 12 else size), 2)
    squares = [[x + 1, y + 1] for x in range(width) for y in range(height)]
    reach = len(squares) if size <= 12 else len(squares) // 8
    ends = [rng.choice(squares[:reach]), rng.choice(squares[-reach:])]
    rng.shuffle(ends)
    free = [square for square in squares if square not in ends]
    how_many = rng.randint(0, min(len(free) // 2, MOST_BLOCKED))
    return width, height, *ends, sorted(rng.sample(free, how_many))
