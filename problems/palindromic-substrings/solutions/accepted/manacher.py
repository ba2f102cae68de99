class Solution:
    def countSubstrings(self, s: str) -> int:
        # The odd ends never match, which stops each loop.
        t = "^#" + "#".join(s) + "#$"
        reach = [0] * len(t)
        host = edge = 0
        for i in range(1, len(t) - 1):
            r = 0
            if i < edge:
                r = min(reach[2 * host - i], edge - i)
            while t[i - r - 1] == t[i + r + 1]:
                r += 1
            reach[i] = r
            if i + r > edge:
                host, edge = i, i + r
        return sum((r + 1) // 2 for r in reach)
