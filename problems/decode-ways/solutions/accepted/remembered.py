from functools import cache


class Solution:
    def numDecodings(self, s: str) -> int:
        @cache
        def ways(i):
            if i == len(s):
                return 1
            if s[i] == "0":
                return 0
            count = ways(i + 1)
            if 10 <= int(s[i : i + 2]) <= 26:
                count += ways(i + 2)
            return count

        return ways(0)
