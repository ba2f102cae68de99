from math import comb

LABEL = "m + n"
SMALLEST, LARGEST = 2, 107
BOARDS = [
    (m, total - m)
    for total in range(SMALLEST, LARGEST + 1)
    for m in range(max(1, total - 100), min(total, 101))
    if comb(total - 2, m - 1) <= 2 * 10**9
]
COUNT = len(BOARDS)


def size(m, n):
    return m + n


def of_size(rng, size):
    return max((board for board in BOARDS if sum(board) == size), key=min)


def every_input():
    return iter(BOARDS)
