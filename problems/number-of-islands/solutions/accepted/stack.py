STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(start_row, start_column):
            grid[start_row][start_column] = "0"
            stack = [(start_row, start_column)]
            while stack:
                r, c = stack.pop()
                for dr, dc in STEPS:
                    a, b = r + dr, c + dc
                    inside = 0 <= a < rows and 0 <= b < columns
                    if inside and grid[a][b] == "1":
                        grid[a][b] = "0"
                        stack.append((a, b))

        islands = 0
        for r in range(rows):
            for c in range(columns):
                if grid[r][c] == "1":
                    islands += 1
                    sink(r, c)
        return islands
