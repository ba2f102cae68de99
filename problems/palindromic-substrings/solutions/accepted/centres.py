class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        count = 0
        for centre in range(2 * n - 1):
            # Even: on a letter. Odd: either side of a gap.
            lo, hi = centre // 2, (centre + 1) // 2
            while lo >= 0 and hi < n and s[lo] == s[hi]:
                count += 1
                lo -= 1
                hi += 1
        return count
