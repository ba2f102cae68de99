// verdict: memory_limit
// says: more than 64 MiB
class Solution {
    public int twice(int n) throws Exception {
        var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        var unsafe = (sun.misc.Unsafe) field.get(null);
        unsafe.setMemory(unsafe.allocateMemory(400 << 20), 400 << 20, (byte) 1);
        return 2 * n;
    }
}
