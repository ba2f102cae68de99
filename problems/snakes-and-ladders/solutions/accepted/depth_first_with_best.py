class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        last = len(board) ** 2
        cells = [-1]
        for below, row in enumerate(reversed(board)):
            cells += row[::-1] if below % 2 else row

        best = [last] * (last + 1)

        def visit(square, moves):
            best[square] = moves
            for landed in range(square + 1, min(square + 6, last) + 1):
                to = landed if cells[landed] == -1 else cells[landed]
                if moves + 1 < best[to]:
                    visit(to, moves + 1)

        visit(1, 0)
        return -1 if best[last] == last else best[last]
