class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        last = len(board) ** 2
        cells = [-1]
        for below, row in enumerate(reversed(board)):
            cells += row[::-1] if below % 2 else row

        best = [last] * (last + 1)
        best[1] = 0
        for square in range(1, last):
            for landed in range(square + 1, min(square + 6, last) + 1):
                to = landed if cells[landed] == -1 else cells[landed]
                best[to] = min(best[to], best[square] + 1)
        return -1 if best[last] == last else best[last]
