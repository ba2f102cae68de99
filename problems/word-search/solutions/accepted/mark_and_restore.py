class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(r, c, i):
            inside = 0 <= r < rows and 0 <= c < columns
            if not inside or board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            board[r][c] = "#"
            found = (
                trace(r + 1, c, i + 1)
                or trace(r - 1, c, i + 1)
                or trace(r, c + 1, i + 1)
                or trace(r, c - 1, i + 1)
            )
            board[r][c] = word[i]
            return found

        for r in range(rows):
            for c in range(columns):
                if trace(r, c, 0):
                    return True
        return False
