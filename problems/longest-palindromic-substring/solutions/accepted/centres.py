class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        start = size = 0
        for i in range(n):
            # A letter, then the gap after it.
            for lo, hi in ((i, i), (i, i + 1)):
                while lo >= 0 and hi < n and s[lo] == s[hi]:
                    lo -= 1
                    hi += 1
                # Both have gone one step too far.
                if hi - lo - 1 > size:
                    start, size = lo + 1, hi - lo - 1
        return s[start : start + size]
