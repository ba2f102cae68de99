class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        neighbours = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = set()

        def no_cycle(node, came_from):
            if node in seen:
                return False
            seen.add(node)
            for other in neighbours[node]:
                if other == came_from:
                    continue
                if not no_cycle(other, node):
                    return False
            return True

        return no_cycle(0, None) and len(seen) == n
