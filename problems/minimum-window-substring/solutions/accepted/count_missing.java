class Solution {
    public String minWindow(String s, String t) {
        int[] need = new int[128];
        for (char c : t.toCharArray()) need[c]++;
        int n = s.length(), missing = t.length();
        int left = 0, start = 0, length = n + 1;
        for (int right = 0; right < n; right++) {
            char in = s.charAt(right);
            if (need[in] > 0) missing--;
            need[in]--;
            while (missing == 0) {
                if (right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                char out = s.charAt(left++);
                need[out]++;
                if (need[out] > 0) missing++;
            }
        }
        if (length > n) return "";
        return s.substring(start, start + length);
    }
}
