# verdict: runtime_error
# says: PermissionError
import os


class Solution:
    def twice(self, n):
        return os.fork() or os._exit(0)
