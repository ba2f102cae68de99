class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for start in range(len(s)):
            count, most = {}, 0
            for length, c in enumerate(s[start:], 1):
                count[c] = count.get(c, 0) + 1
                most = max(most, count[c])
                if length - most > k:
                    break
                best = max(best, length)
        return best
