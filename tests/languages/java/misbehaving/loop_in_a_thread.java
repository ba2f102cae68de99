// verdict: time_limit
// says: of CPU time
class Solution {
    public int twice(int n) throws Exception {
        long end = System.nanoTime() + 60_000_000_000L;
        Thread busy = new Thread(() -> { while (System.nanoTime() < end) {} });
        busy.start();
        busy.join();
        return 2 * n;
    }
}
