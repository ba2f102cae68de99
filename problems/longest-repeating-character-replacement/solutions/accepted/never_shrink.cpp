class Solution {
public:
    int characterReplacement(string s, int k) {
        int count[26] = {};
        int n = s.size(), left = 0, most = 0;
        for (int right = 0; right < n; right++) {
            int letter = s[right] - 'A';
            count[letter]++;
            most = max(most, count[letter]);
            if (right - left + 1 > most + k) {
                count[s[left] - 'A']--;
                left++;
            }
        }
        return n - left;
    }
};
