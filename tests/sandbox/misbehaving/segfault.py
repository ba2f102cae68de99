# verdict: runtime_error
# says: segmentation fault
import ctypes


class Solution:
    def twice(self, n):
        return ctypes.string_at(0)
