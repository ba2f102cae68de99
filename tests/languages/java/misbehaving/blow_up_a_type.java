// verdict: compile_error
// says: takes too long to compile
class Solution<A, B, C, D, E> {
    // The name of this field's type grows fivefold with each step.
    class Y extends Solution<Y, Y, Y, Y, Y> {
        Y.Y.Y.Y.Y.Y.Y.Y.Y.Y.Y.Y y;
    }

    public int twice(int n) {
        return 2 * n;
    }
}
