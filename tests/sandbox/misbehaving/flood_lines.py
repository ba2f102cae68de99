# verdict: output_limit
# says: printed more than


class Solution:
    def twice(self, n):
        for _ in range(10**6):
            print("1\n" * 100)
