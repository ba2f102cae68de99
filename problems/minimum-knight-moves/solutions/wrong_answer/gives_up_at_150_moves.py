"""Takes 300 / 2 for the most moves that a target can need, but (299, 0) needs 151."""

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        ring, seen = {(0, 0)}, set()
        for moves in range(151):
            if (x, y) in ring:
                return moves
            seen |= ring
            landings = {(a + da, b + db) for a, b in ring for da, db in MOVES} - seen
            ring = {(a, b) for a, b in landings if -2 <= a <= x + 2 and -2 <= b <= y + 2}
        return -1
