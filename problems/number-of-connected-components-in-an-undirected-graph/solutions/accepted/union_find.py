class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent, size = list(range(n)), [1] * n

        def root(node):
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        count = n
        for a, b in edges:
            big, small = root(a), root(b)
            if big != small:
                if size[big] < size[small]:
                    big, small = small, big
                parent[small] = big
                size[big] += size[small]
                count -= 1
        return count
