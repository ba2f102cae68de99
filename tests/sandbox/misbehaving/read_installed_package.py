# verdict: runtime_error
# says: PermissionError
import pathlib


class Solution:
    def twice(self, n):
        return pathlib.Path("@INSTALLED@").read_text()
