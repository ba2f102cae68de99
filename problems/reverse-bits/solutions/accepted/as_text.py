class Solution:
    def reverseBits(self, n: int) -> int:
        digits = format(n, "032b")
        return int(digits[::-1], 2)
