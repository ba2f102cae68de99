class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        near = {(0, 0): 0, (1, 0): 3, (1, 1): 2, (2, 0): 2, (4, 3): 3}
        moves = 0
        while True:
            x, y = max(abs(x), abs(y)), min(abs(x), abs(y))
            if (x, y) in near:
                return moves + near[x, y]
            x, y, moves = x - 2, y - 1, moves + 1
