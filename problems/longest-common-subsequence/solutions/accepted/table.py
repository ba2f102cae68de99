class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        m, n = len(text1), len(text2)
        best = [[0] * (n + 1) for _ in range(m + 1)]
        for i, a in enumerate(text1, 1):
            above, row = best[i - 1], best[i]
            for j, b in enumerate(text2, 1):
                if a == b:
                    row[j] = above[j - 1] + 1
                else:
                    row[j] = max(above[j], row[j - 1])
        return best[m][n]
