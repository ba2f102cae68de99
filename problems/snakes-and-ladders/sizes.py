# Counting the jumps makes a sparse board the smaller one. By side alone, shrinking would turn
# each -1 that it could into a 1, and so fill the board with snakes.
LABEL = "squares + jumps"
SMALLEST, LARGEST = 4, 798


def size(board):
    return sum(1 if cell == -1 else 2 for row in board for cell in row)


def of_size(rng, size):
    """Ladders gain two rows at most, or a few long ones would end every game at once."""
    n = min(max(round((size / rng.uniform(1.1, 1.7)) ** 0.5), 2), 20)
    while 2 * n * n - 2 < size and n < 20:
        n += 1
    last = n * n
    cells = [-1] * last
    for square in rng.sample(range(2, last), min(max(size - last, 0), last - 2)):
        cells[square - 1] = rng.randint(max(1, square - 4 * n), min(last, square + 2 * n))
    rows = [cells[h * n : h * n + n][:: -1 if h % 2 else 1] for h in range(n)]
    return (rows[::-1],)
