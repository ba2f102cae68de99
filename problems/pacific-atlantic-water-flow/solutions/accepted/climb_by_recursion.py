class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(seen, r, c, below):
            if not (0 <= r < rows and 0 <= c < columns):
                return
            here = heights[r][c]
            if (r, c) in seen or here < below:
                return
            seen.add((r, c))
            climb(seen, r + 1, c, here)
            climb(seen, r - 1, c, here)
            climb(seen, r, c + 1, here)
            climb(seen, r, c - 1, here)

        pacific, atlantic = set(), set()
        for r in range(rows):
            climb(pacific, r, 0, 0)
            climb(atlantic, r, columns - 1, 0)
        for c in range(columns):
            climb(pacific, 0, c, 0)
            climb(atlantic, rows - 1, c, 0)
        return [[r, c] for r, c in pacific & atlantic]
