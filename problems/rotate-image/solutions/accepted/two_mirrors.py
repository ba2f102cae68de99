class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        for r in range(n):
            for c in range(r + 1, n):
                above, below = matrix[r][c], matrix[c][r]
                matrix[r][c], matrix[c][r] = below, above
        for row in matrix:
            row.reverse()
