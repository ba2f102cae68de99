STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def drains_to_both(start):
            oceans, wet, stack = set(), {start}, [start]
            while stack:
                r, c = stack.pop()
                for dr, dc in STEPS:
                    a, b = cell = r + dr, c + dc
                    if a < 0 or b < 0:
                        oceans.add("Pacific")
                    elif a == rows or b == columns:
                        oceans.add("Atlantic")
                    elif cell in wet:
                        continue
                    elif heights[a][b] <= heights[r][c]:
                        wet.add(cell)
                        stack.append(cell)
            return len(oceans) == 2

        cells = [[r, c] for r in range(rows) for c in range(columns)]
        return [x for x in cells if drains_to_both(tuple(x))]
