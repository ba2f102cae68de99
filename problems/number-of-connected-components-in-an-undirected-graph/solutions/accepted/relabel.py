class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        label = list(range(n))
        for a, b in edges:
            old, new = label[a], label[b]
            if old != new:
                label = [new if x == old else x for x in label]
        return len(set(label))
