class Solution {
    public String longestPalindrome(String s) {
        int n = s.length(), start = 0, size = 0;
        for (int i = 0; i < n; i++) {
            for (int gap = 0; gap <= 1; gap++) {
                int lo = i, hi = i + gap;
                while (lo >= 0 && hi < n
                        && s.charAt(lo) == s.charAt(hi)) {
                    lo--;
                    hi++;
                }
                if (hi - lo - 1 > size) {
                    start = lo + 1;
                    size = hi - lo - 1;
                }
            }
        }
        return s.substring(start, start + size);
    }
}
