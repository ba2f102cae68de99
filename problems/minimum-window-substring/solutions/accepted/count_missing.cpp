class Solution {
public:
    string minWindow(string s, string t) {
        int need[128] = {};
        for (char c : t) need[c]++;
        int n = s.size(), missing = t.size();
        int left = 0, start = 0, length = n + 1;
        for (int right = 0; right < n; right++) {
            char in = s[right];
            if (need[in] > 0) missing--;
            need[in]--;
            while (missing == 0) {
                if (right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                char out = s[left++];
                need[out]++;
                if (need[out] > 0) missing++;
            }
        }
        return length > n ? "" : s.substr(start, length);
    }
};
