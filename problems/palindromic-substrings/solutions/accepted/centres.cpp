class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), count = 0;
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int lo = centre / 2, hi = (centre + 1) / 2;
            while (lo >= 0 && hi < n && s[lo] == s[hi]) {
                count++;
                lo--;
                hi++;
            }
        }
        return count;
    }
};
