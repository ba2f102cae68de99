from string import ascii_letters

from judge.values import shapes

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def traced(rng, board, length, cheat=None):
    """The letters along a random path. A cheat breaks one rule, and so makes a near miss."""
    rows, columns = len(board), len(board[0])
    path = [(rng.randrange(rows), rng.randrange(columns))]
    while len(path) < length:
        r, c = path[-1]
        steps = (*STEPS, (1, 1), (-1, 1)) if cheat == "diagonal" else STEPS
        near = [(r + a, c + b) for a, b in steps]
        if cheat == "wrap":
            near = [(a % rows, b % columns) for a, b in near]
        used = path[-2:] if cheat == "loop" else path
        near = [(a, b) for a, b in near if 0 <= a < rows and 0 <= b < columns]
        if not (near := [cell for cell in near if cell not in used]):
            break
        path.append(rng.choice(near))
    word = "".join(board[r][c] for r, c in path)
    return word[:-1] + word[-1].swapcase() if cheat == "case" else word


def puzzle(rng, rows, columns, letters, length, cheat=None):
    board = shapes.grid(rng.choices(letters, k=rows * columns), rows, columns)
    return board, traced(rng, board, length, cheat)


def of_size(rng, size):
    side = max(1, min(6, round(size**0.5)))
    return puzzle(rng, side, side, "ABC", min(15, size), rng.choice((None, "loop", "wrap")))


def cases(rng):
    for rows, columns in ((1, 6), (6, 1), (2, 3), (3, 3), (3, 4), (5, 3), (6, 6)):
        for letters in ("AB", "AAAb", "AaZz", ascii_letters):
            for cheat in (None, None, None, "diagonal", "wrap", "loop", "case"):
                longest = 8 if rows == columns == 6 and letters == "AAAb" else 15
                yield puzzle(rng, rows, columns, letters, rng.randint(4, longest), cheat)
    # One cell is reached at one index by several routes, and only a later route can finish.
    board = [list("BAC"), list("AAX")]
    for _ in range(4):
        board = [list(row) for row in zip(*board[::-1], strict=True)]
        yield from ((board, "BAAAC"), (board[::-1], "BAAAC"))
    # From the first cell to the last row, which a 32-bit mask of used cells confuses.
    board = shapes.grid(list(ascii_letters[:36]), 6, 6)
    yield board, "".join(board[0] + [row[5] for row in board[1:5]] + board[5][:0:-1])
    # Many long attempts fail, but few enough for a search with no pruning.
    yield [list(row) for row in ("AAAA", "AAAA", "AAAA", "AAAB")], "A" * 13 + "BB"
    yield [list(row) for row in ("BAAA", "AAAA", "AAAA", "AAAB")], "A" * 7 + "BB" + "A" * 6
    yield [["A"] * 6 for _ in range(6)], "A" * 15
    yield [["A"] * 6 for _ in range(5)] + [list("AAAAAz")], "A" * 6 + "z"
