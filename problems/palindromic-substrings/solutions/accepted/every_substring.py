class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for end in range(1, len(s) + 1):
            for start in range(end):
                piece = s[start:end]
                if piece == piece[::-1]:
                    count += 1
        return count
