class Solution {
public:
    int numDecodings(string s) {
        int twoBack = 0, oneBack = 1, previous = 0;
        for (char c : s) {
            int digit = c - '0', here = 0;
            int pair = previous * 10 + digit;
            if (digit != 0) here += oneBack;
            if (10 <= pair && pair <= 26) here += twoBack;
            twoBack = oneBack;
            oneBack = here;
            previous = digit;
        }
        return oneBack;
    }
};
