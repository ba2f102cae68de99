# verdict: output_limit
# says: larger than
import os


class Solution:
    def twice(self, n):
        os.write(1, b"\xf5\xc1\xf7\xc0")
        for _ in range(50_000):
            os.write(1, b"x" * 4096)
