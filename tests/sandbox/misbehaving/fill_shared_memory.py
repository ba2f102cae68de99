# verdict: memory_limit
# says: MiB of memory
import mmap


class Solution:
    def twice(self, n):
        shared = mmap.mmap(-1, 700 * 2**20)
        for _ in range(700):
            shared.write(b"x" * 2**20)
        return 2 * n
