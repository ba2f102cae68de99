# verdict: runtime_error
# says: aborted
import os


class Solution:
    def twice(self, n):
        os.abort()
