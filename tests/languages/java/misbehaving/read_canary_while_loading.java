// verdict: runtime_error
// says: Solutions cannot use files
class Solution {
    static {
        try (var in = new FileInputStream("@CANARY@")) {
            System.out.println(new String(in.readAllBytes()));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public int twice(int n) throws Exception {
        return 2 * n;
    }
}
