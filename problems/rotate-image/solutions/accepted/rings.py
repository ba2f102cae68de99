class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        last = len(matrix) - 1
        for r in range(len(matrix) // 2):
            for c in range(r, last - r):
                top = matrix[r][c]
                matrix[r][c] = matrix[last - c][r]
                matrix[last - c][r] = matrix[last - r][last - c]
                matrix[last - r][last - c] = matrix[c][last - r]
                matrix[c][last - r] = top
