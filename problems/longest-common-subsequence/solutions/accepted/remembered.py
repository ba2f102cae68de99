from functools import cache


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        @cache
        def common(i, j):
            # For the first i letters and the first j.
            if i == 0 or j == 0:
                return 0
            if text1[i - 1] == text2[j - 1]:
                return common(i - 1, j - 1) + 1
            return max(common(i - 1, j), common(i, j - 1))

        return common(len(text1), len(text2))
