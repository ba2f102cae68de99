from math import ceil
from struct import pack, unpack


def single(number):
    """The number as a float of Java or C++ holds it."""
    return unpack("f", pack("f", number))[0]


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x
        if (x, y) == (1, 0):
            return 3
        if (x, y) == (2, 2):
            return 4

        moves = ceil(max(single(x) / 2, single(single(x + y) / 3)))
        return moves + (moves + x + y) % 2
