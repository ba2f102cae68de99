from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, held = Counter(t), Counter()
        left, start, length = 0, 0, len(s) + 1
        for right, c in enumerate(s):
            held[c] += 1
            while all(held[x] >= wanted[x] for x in wanted):
                if right - left + 1 < length:
                    start, length = left, right - left + 1
                held[s[left]] -= 1
                left += 1
        if length > len(s):
            return ""
        return s[start : start + length]
