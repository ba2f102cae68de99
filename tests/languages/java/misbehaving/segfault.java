// verdict: runtime_error
// says: segmentation fault
class Solution {
    public int twice(int n) throws Exception {
        var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        var unsafe = (sun.misc.Unsafe) field.get(null);
        unsafe.putAddress(0, 0);
        return 2 * n;
    }
}
