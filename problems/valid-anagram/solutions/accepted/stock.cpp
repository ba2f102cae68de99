class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) return false;
        int stock[26] = {};
        for (char letter : s) stock[letter - 'a']++;
        for (char letter : t) {
            if (--stock[letter - 'a'] < 0) return false;
        }
        return true;
    }
};
