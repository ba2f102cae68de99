class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        last = len(board) ** 2
        cells = [-1]
        for below, row in enumerate(reversed(board)):
            cells += row[::-1] if below % 2 else row

        def fewest(square, path):
            if square == last:
                return 0
            best = last
            for landed in range(square + 1, min(square + 6, last) + 1):
                to = landed if cells[landed] == -1 else cells[landed]
                if to not in path:
                    best = min(best, 1 + fewest(to, path | {to}))
            return best

        best = fewest(1, {1})
        return -1 if best == last else best
