class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1  # The floor, and step 1.
        for _ in range(n - 1):
            below, here = here, below + here
        return here
