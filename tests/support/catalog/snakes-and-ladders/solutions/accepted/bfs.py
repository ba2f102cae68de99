from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        # end[s] is where a roll that lands on s ends up.
        end = [0]
        for below, row in enumerate(reversed(board)):
            for to in row[::-1] if below % 2 else row:
                end.append(len(end) if to == -1 else to)
        last = len(board) ** 2

        moves = [-1] * (last + 1)  # -1 means unseen.
        moves[1] = 0
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if square == last:
                return moves[square]
            # A slice stops at the end of the board.
            for to in end[square + 1 : square + 7]:
                if moves[to] == -1:
                    moves[to] = moves[square] + 1
                    queue.append(to)
        return -1
