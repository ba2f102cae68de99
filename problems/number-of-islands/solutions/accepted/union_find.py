class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        parent = {}

        def root(cell):
            while parent[cell] != cell:
                # Halve the way up, for next time.
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        islands = 0
        for r, row in enumerate(grid):
            for c, kind in enumerate(row):
                if kind == "0":
                    continue
                parent[r, c] = (r, c)
                islands += 1
                for other in ((r - 1, c), (r, c - 1)):
                    if other in parent:
                        a, b = root((r, c)), root(other)
                        if a != b:
                            parent[a] = b
                            islands -= 1
        return islands
