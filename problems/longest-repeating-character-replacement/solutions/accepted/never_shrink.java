class Solution {
    public int characterReplacement(String s, int k) {
        int[] count = new int[26];
        int left = 0, most = 0;
        for (int right = 0; right < s.length(); right++) {
            int letter = s.charAt(right) - 'A';
            count[letter]++;
            most = Math.max(most, count[letter]);
            if (right - left + 1 > most + k) {
                count[s.charAt(left) - 'A']--;
                left++;
            }
        }
        return s.length() - left;
    }
}
