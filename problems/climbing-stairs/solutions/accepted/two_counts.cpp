class Solution {
public:
    int climbStairs(int n) {
        int below = 1, here = 1; // The floor, and step 1.
        for (int step = 2; step <= n; step++) {
            int above = below + here;
            below = here;
            here = above;
        }
        return here;
    }
};
