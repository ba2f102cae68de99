# verdict: runtime_error
# says: OSError
import pathlib


class Solution:
    def twice(self, n):
        return pathlib.Path("/data/large").write_bytes(bytes(8 * 2**20))
