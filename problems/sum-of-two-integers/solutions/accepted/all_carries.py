MASK = 0xFFFFFFFF


class Solution:
    def getSum(self, a: int, b: int) -> int:
        a, b = a & MASK, b & MASK
        while b != 0:
            carries = ((a & b) << 1) & MASK
            a ^= b
            b = carries
        return ~(a ^ MASK) if a >> 31 else a
