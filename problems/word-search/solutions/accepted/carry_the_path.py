STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(r, c, path):
            inside = 0 <= r < rows and 0 <= c < columns
            if not inside or (r, c) in path:
                return False
            if board[r][c] != word[len(path)]:
                return False
            path = (*path, (r, c))
            if len(path) == len(word):
                return True
            return any(trace(r + a, c + b, path) for a, b in STEPS)

        for r in range(rows):
            for c in range(columns):
                if trace(r, c, ()):
                    return True
        return False
