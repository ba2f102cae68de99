// verdict: compile_error
// says: nested too deeply
class Solution {
    public int twice(int n) throws Exception {
        return @NESTED@;
    }
}
