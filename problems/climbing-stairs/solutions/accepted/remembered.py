class Solution:
    def climbStairs(self, n: int) -> int:
        known = {0: 1, 1: 1}

        def ways(step):
            if step not in known:
                known[step] = ways(step - 1) + ways(step - 2)
            return known[step]

        return ways(n)
