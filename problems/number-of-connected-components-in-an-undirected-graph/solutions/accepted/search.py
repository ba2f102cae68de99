class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        seen, count = set(), 0
        for start in range(n):
            if start in seen:
                continue
            count += 1
            seen.add(start)
            stack = [start]
            while stack:
                for other in neighbours[stack.pop()]:
                    if other not in seen:
                        seen.add(other)
                        stack.append(other)
        return count
