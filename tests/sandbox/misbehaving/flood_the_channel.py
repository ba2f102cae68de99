# verdict: output_limit
# says: larger than
import os


class Solution:
    def twice(self, n):
        for _ in range(200):
            os.write(4, b"x" * 2**20)
