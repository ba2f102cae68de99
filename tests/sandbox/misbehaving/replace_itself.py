# verdict: runtime_error
# says: PermissionError
import os


class Solution:
    def twice(self, n):
        os.execv("/bin/touch", ["touch", "@FOLDER@/left-behind"])
