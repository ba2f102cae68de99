class Solution {
public:
    int getSum(int a, int b) {
        while (b != 0) {
            // Before C++20, shifting a negative int
            // left was undefined.
            unsigned carries = unsigned(a & b) << 1;
            a ^= b;
            b = carries;
        }
        return a;
    }
};
