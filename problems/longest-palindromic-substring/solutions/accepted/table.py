class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        # mirror[i][j]: is s[i..j] a palindrome?
        mirror = [[False] * n for _ in range(n)]
        start, size = 0, 1
        for i in reversed(range(n)):
            for j in range(i, n):
                if s[i] != s[j]:
                    continue
                if j - i < 2 or mirror[i + 1][j - 1]:
                    mirror[i][j] = True
                    if j - i + 1 >= size:
                        start, size = i, j - i + 1
        return s[start : start + size]
