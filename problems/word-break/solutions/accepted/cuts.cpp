class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words;
        int n = s.size(), longest = 0;
        for (const string& word : wordDict) {
            words.insert(word);
            longest = max(longest, int(word.size()));
        }
        vector<bool> reached(n + 1);
        reached[0] = true;
        for (int end = 1; end <= n; end++) {
            int start = max(0, end - longest);
            for (; start < end && !reached[end]; start++) {
                reached[end] = reached[start]
                    && words.count(s.substr(start, end - start));
            }
        }
        return reached[n];
    }
};
