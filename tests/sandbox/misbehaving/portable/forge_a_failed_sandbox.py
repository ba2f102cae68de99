# verdict: runtime_error
# says: exit status 1
import os


class Solution:
    def twice(self, n):
        os._exit(72)
