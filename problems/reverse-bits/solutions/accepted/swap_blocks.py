STEPS = (
    (16, 0x0000FFFF),
    (8, 0x00FF00FF),
    (4, 0x0F0F0F0F),
    (2, 0x33333333),
    (1, 0x55555555),
)


class Solution:
    def reverseBits(self, n: int) -> int:
        for width, mask in STEPS:
            lower, upper = n & mask, (n >> width) & mask
            n = (lower << width) | upper
        return n
