# verdict: runtime_error
# says: PermissionError
import signal


class Solution:
    def twice(self, n):
        signal.raise_signal(signal.SIGKILL)
