# verdict: time_limit
# says: CPU time
import time


class Solution:
    def twice(self, n):
        while time.process_time() < 120:
            sum(range(10_000))
