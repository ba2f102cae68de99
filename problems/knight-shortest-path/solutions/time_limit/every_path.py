"""Right in principle, but it tries every path of each length in turn."""

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        def reaches(x, y, moves):
            if not (1 <= x <= 1000 and 1 <= y <= 1000):
                return False
            if moves == 0:
                return (x, y) == (targetX, targetY)
            return any(reaches(x + dx, y + dy, moves - 1) for dx, dy in MOVES)

        moves = 0
        while not reaches(startX, startY, moves):
            moves += 1
        return moves
