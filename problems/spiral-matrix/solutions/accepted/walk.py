class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, columns = len(matrix), len(matrix[0])
        order, seen = [], set()
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(rows * columns):
            order.append(matrix[r][c])
            seen.add((r, c))
            a, b = r + dr, c + dc
            inside = 0 <= a < rows and 0 <= b < columns
            if not inside or (a, b) in seen:
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return order
