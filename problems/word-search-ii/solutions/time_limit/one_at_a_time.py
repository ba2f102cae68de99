from itertools import product

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        cells = list(product(range(rows), range(columns)))

        def spells(r, c, rest):
            if not rest:
                return True
            inside = 0 <= r < rows and 0 <= c < columns
            if not inside or board[r][c] != rest[0]:
                return False
            board[r][c] = "#"
            found = any(spells(r + a, c + b, rest[1:]) for a, b in STEPS)
            board[r][c] = rest[0]
            return found

        def hidden(word):
            return any(spells(r, c, word) for r, c in cells)

        return [word for word in words if hidden(word)]
