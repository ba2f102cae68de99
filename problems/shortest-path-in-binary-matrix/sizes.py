LABEL = "n"
SMALLEST, LARGEST = 1, 100


def size(grid):
    return len(grid)


def of_size(rng, size):
    """Mostly open, and open at both ends, so that a search has work to do."""
    density = rng.uniform(0.15, 0.4)
    grid = [[int(rng.random() < density) for _ in range(size)] for _ in range(size)]
    grid[0][0] = grid[-1][-1] = 0
    return (grid,)
