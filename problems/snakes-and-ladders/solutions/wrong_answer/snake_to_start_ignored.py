from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        last = len(board) ** 2
        cells = [-1]
        for below, row in enumerate(reversed(board)):
            cells += row[::-1] if below % 2 else row

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, moves = queue.popleft()
            if square == last:
                return moves
            for landed in range(square + 1, min(square + 6, last) + 1):
                to = landed if cells[landed] - 1 <= 0 else cells[landed]
                if to not in seen:
                    seen.add(to)
                    queue.append((to, moves + 1))
        return -1
