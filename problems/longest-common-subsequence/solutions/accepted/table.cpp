class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int m = text1.size(), n = text2.size();
        vector<vector<int>> best(m + 1, vector<int>(n + 1));
        for (int i = 1; i <= m; i++) {
            vector<int> &above = best[i - 1], &row = best[i];
            for (int j = 1; j <= n; j++) {
                if (text1[i - 1] == text2[j - 1]) {
                    row[j] = above[j - 1] + 1;
                } else {
                    row[j] = max(above[j], row[j - 1]);
                }
            }
        }
        return best[m][n];
    }
};
