# fmt: off
MOVES = [
    (1, 2), (2, 1), (2, -1), (1, -2),
    (-1, -2), (-2, -1), (-2, 1), (-1, 2),
]
# fmt: on
NEAR = 0


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x

        moves = min(y, x - y, max(0, x - NEAR) // 2)
        x, y = x - 2 * moves, y - moves

        room = max(0, x - NEAR)
        if y == 0:
            moves += room // 4 * 2
            x -= room // 4 * 4
        elif x == y:
            moves += room // 3 * 2
            x = y = x - room // 3 * 3
        return moves + self.search(x, y)

    def search(self, x: int, y: int) -> int:
        ring, seen = [(0, 0)], {(0, 0)}
        moves = 0
        while (x, y) not in seen:
            following = []
            for a, b in ring:
                for da, db in MOVES:
                    square = (a + da, b + db)
                    if square not in seen:
                        seen.add(square)
                        following.append(square)
            ring = following
            moves += 1
        return moves
