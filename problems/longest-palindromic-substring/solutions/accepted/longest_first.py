class Solution:
    def longestPalindrome(self, s: str) -> str:
        for size in range(len(s), 1, -1):
            for start in range(len(s) - size + 1):
                piece = s[start : start + size]
                if piece == piece[::-1]:
                    return piece
        return s[0]
