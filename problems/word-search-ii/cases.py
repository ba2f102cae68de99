from itertools import product
from string import ascii_lowercase

from judge.values import shapes

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def spelled(rng, board, longest):
    """The letters along a path, which now and then breaks a rule."""
    rows, columns = len(board), len(board[0])
    cheat = rng.choice((None, None, None, "diagonal", "wrap", "back", "loop"))
    steps = (*STEPS, (1, 1), (1, -1)) if cheat == "diagonal" else STEPS
    path = [(rng.randrange(rows), rng.randrange(columns))]
    for _ in range(rng.randrange(longest)):
        near = [(path[-1][0] + a, path[-1][1] + b) for a, b in steps]
        if cheat == "wrap":
            near = [(r % rows, c % columns) for r, c in near]
        used = {"back": (), "loop": path[-2:]}.get(cheat, path)
        near = [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns]
        if not (near := [cell for cell in near if cell not in used]):
            break
        path.append(rng.choice(near))
    return "".join(board[r][c] for r, c in path)


def puzzle(rng, rows, columns, letters, count, longest=10):
    board = shapes.grid(rng.choices(letters, k=rows * columns), rows, columns)
    words = []
    while len(words) < count:
        word = spelled(rng, board, longest)
        relatives = (word[:-1] or word, word[:-1] + rng.choice(letters), word[::-1])
        words += rng.sample((word, rng.choice(relatives)), 2)
    return board, list(dict.fromkeys(words[:count]))


def of_size(rng, size):
    side = min(12, 2 + int(size**0.4))
    return puzzle(rng, side, side, "abcdefgz", max(1, size))


def cases(rng):
    for rows, columns in ((1, 4), (4, 1), (2, 2), (2, 3), (3, 3), (4, 5), (1, 12), (12, 2)):
        for letters in ("az", "abc", ascii_lowercase):
            for count in (2, 6, 25):
                yield puzzle(rng, rows, columns, letters, count)
    yield puzzle(rng, 12, 12, "abcde", 300)
    yield puzzle(rng, 12, 12, ascii_lowercase, 4000)
    # Words whose ends are as far apart as can be: a 64-bit mask takes some for the same cell.
    board = shapes.grid(rng.choices(ascii_lowercase, k=144), 12, 12)
    bends = [board[0][: 10 - n] + [row[9 - n] for row in board[1 : n + 1]] for n in range(10)]
    yield board, list(dict.fromkeys(map("".join, bends)))
    # Every path spells a word. The board is small enough for a trie that is never pruned.
    yield [["a"] * 4 for _ in range(5)], ["a" * length for length in range(1, 11)]
    # The most words. Half share a stem that very many paths spell, and nearly all then fail.
    board = shapes.grid(rng.choices(ascii_lowercase[1:], k=144), 12, 12)
    for r, c in product(range(6, 12), repeat=2):
        board[r][c] = "a"
    # The stem ends there, so that a trie that is never pruned has time to spare.
    words = ["a" * 7 + "".join(end) for end in product(ascii_lowercase, repeat=3) if end[0] != "a"]
    others = ["".join(word) for word in product(ascii_lowercase[1:], repeat=3)]
    words += rng.sample(others, 30_000 - len(words))
    yield board, rng.sample(words, len(words))
