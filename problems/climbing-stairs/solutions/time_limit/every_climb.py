class Solution:
    def climbStairs(self, n: int) -> int:
        def ways(step):
            if step <= 1:
                return 1
            return ways(step - 1) + ways(step - 2)

        return ways(n)
