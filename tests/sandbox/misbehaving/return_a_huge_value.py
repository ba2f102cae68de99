# verdict: output_limit
# says: larger than


class Solution:
    def twice(self, n):
        return "x" * 10**7
