# verdict: runtime_error
# says: PermissionError
import fcntl


class Solution:
    def twice(self, n):
        fcntl.fcntl(1, fcntl.F_SETOWN, int("@HOST@"))
