# verdict: runtime_error
# says: threads at once
import threading
import time


class Solution:
    def twice(self, n):
        threading.stack_size(2**18)
        for _ in range(100):
            threading.Thread(target=time.sleep, args=[2]).start()
        time.sleep(2)
        return 2 * n
