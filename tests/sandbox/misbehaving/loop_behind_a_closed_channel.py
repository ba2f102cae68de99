# verdict: time_limit
# says: CPU time
import os
import time


class Solution:
    def twice(self, n):
        os.closerange(0, 5)
        while time.process_time() < 30:
            pass
