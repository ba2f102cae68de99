# verdict: output_limit
# says: printed more than
import os


class Solution:
    def twice(self, n):
        for _ in range(50_000):
            os.write(2, b"x" * 4096)
