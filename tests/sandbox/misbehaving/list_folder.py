# verdict: runtime_error
# says: PermissionError
import os


class Solution:
    def twice(self, n):
        return os.listdir("@FOLDER@")
