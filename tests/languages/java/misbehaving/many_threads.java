// verdict: runtime_error
// says: more than 64 threads
class Solution {
    public int twice(int n) throws Exception {
        for (int i = 0; i < 100; i++) {
            new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(20_000_000_000L)).start();
        }
        return 2 * n;
    }
}
