class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        original = [row[:] for row in matrix]
        for r, values in enumerate(original):
            for c, value in enumerate(values):
                if value == 0:
                    matrix[r][:] = [0] * len(values)
                    for row in matrix:
                        row[c] = 0
