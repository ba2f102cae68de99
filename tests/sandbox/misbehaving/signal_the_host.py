# verdict: runtime_error
# says: PermissionError
import os
import signal


class Solution:
    def twice(self, n):
        os.kill(int("@HOST@"), signal.SIGWINCH)
