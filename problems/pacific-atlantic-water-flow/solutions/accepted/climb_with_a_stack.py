STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(shore_row, shore_column):
            seen = {(shore_row, c) for c in range(columns)}
            seen |= {(r, shore_column) for r in range(rows)}
            stack = list(seen)
            while stack:
                r, c = stack.pop()
                for dr, dc in STEPS:
                    a, b = cell = r + dr, c + dc
                    inside = 0 <= a < rows and 0 <= b < columns
                    if not inside or cell in seen:
                        continue
                    if heights[a][b] >= heights[r][c]:
                        seen.add(cell)
                        stack.append(cell)
            return seen

        both = climb(0, 0) & climb(rows - 1, columns - 1)
        return [[r, c] for r, c in sorted(both)]
