from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, best = Counter(t), ""
        for start in range(len(s)):
            need, missing = dict(wanted), len(t)
            for end in range(start, len(s)):
                if need.get(s[end], 0) > 0:
                    need[s[end]] -= 1
                    missing -= 1
                if missing == 0:
                    if not best or end - start < len(best):
                        best = s[start : end + 1]
                    break
        return best
