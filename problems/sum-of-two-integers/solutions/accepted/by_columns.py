MASK = 0xFFFFFFFF


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for i in range(32):
            x, y = (a >> i) & 1, (b >> i) & 1
            total |= (x ^ y ^ carry) << i
            carry = (x & y) | (carry & (x | y))
        return ~(total ^ MASK) if total >> 31 else total
