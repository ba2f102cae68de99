class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        last = len(board) ** 2
        cells = [-1]
        for below, row in enumerate(reversed(board)):
            cells += row[::-1] if below % 2 else row

        square = 1
        for moves in range(1, last):
            reach = range(square + 1, min(square + 6, last) + 1)
            square = max(s if cells[s] == -1 else cells[s] for s in reach)
            if square == last:
                return moves
        return -1
