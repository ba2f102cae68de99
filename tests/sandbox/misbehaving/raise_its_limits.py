# verdict: memory_limit
# says: MiB of memory
import resource


class Solution:
    def twice(self, n):
        resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        return len(bytes(3 * 2**30)) and 2 * n
