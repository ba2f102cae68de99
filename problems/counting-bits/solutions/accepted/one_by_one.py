class Solution:
    def countBits(self, n: int) -> list[int]:
        counts = []
        for i in range(n + 1):
            rest, ones = i, 0
            while rest:
                ones += rest & 1
                rest >>= 1
            counts.append(ones)
        return counts
