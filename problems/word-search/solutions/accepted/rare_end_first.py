from collections import Counter

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        free = {}
        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                free[r, c] = letter
        supply = Counter(free.values())
        if Counter(word) - supply:
            return False
        if supply[word[-1]] < supply[word[0]]:
            word = word[::-1]

        def trace(r, c, i):
            if i == len(word) - 1:
                return True
            del free[r, c]
            found = False
            for a, b in STEPS:
                if free.get((r + a, c + b)) == word[i + 1]:
                    found = found or trace(r + a, c + b, i + 1)
            free[r, c] = word[i]
            return found

        starts = [at for at in free if free[at] == word[0]]
        return any(trace(r, c, 0) for r, c in starts)
