// verdict: output_limit
// says: printed more than
class Solution {
    public int twice(int n) throws Exception {
        String line = "x".repeat(10_000);
        for (int i = 0; i < 20_000; i++) System.err.println(line);
        return 2 * n;
    }
}
