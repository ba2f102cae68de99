class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1
        previous = 0
        for digit in map(int, s):
            here = 0
            if digit != 0:
                here += one_back
            if 10 <= previous * 10 + digit <= 26:
                here += two_back
            two_back, one_back = one_back, here
            previous = digit
        return one_back
