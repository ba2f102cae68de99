# verdict: memory_limit
# says: MiB of memory


class Solution:
    def twice(self, n):
        blocks = [b"x" * 2**20 for _ in range(900)]
        return len(blocks) and 2 * n
