# verdict: time_limit
# says: CPU time
import signal
import time


class Solution:
    def twice(self, n):
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        while time.process_time() < 30:
            pass
