class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        last = len(board) ** 2
        cells = [-1]
        for below, row in enumerate(reversed(board)):
            cells += row[::-1] if below % 2 else row

        memo = {last: 0}

        def fewest(square):
            if square in memo:
                return memo[square]
            memo[square] = best = last
            for landed in range(square + 1, min(square + 6, last) + 1):
                to = landed if cells[landed] == -1 else cells[landed]
                best = min(best, 1 + fewest(to))
            memo[square] = best
            return best

        return -1 if fewest(1) == last else fewest(1)
