class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int m = text1.length(), n = text2.length();
        int[][] best = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++) {
            int[] above = best[i - 1], row = best[i];
            for (int j = 1; j <= n; j++) {
                if (text1.charAt(i - 1) == text2.charAt(j - 1)) {
                    row[j] = above[j - 1] + 1;
                } else {
                    row[j] = Math.max(above[j], row[j - 1]);
                }
            }
        }
        return best[m][n];
    }
}
