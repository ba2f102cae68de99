# verdict: time_limit
# says: wall-clock
import time


class Solution:
    def twice(self, n):
        for _ in range(3000):
            time.sleep(0.01)
