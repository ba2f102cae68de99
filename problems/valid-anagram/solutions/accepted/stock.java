class Solution {
    public boolean isAnagram(String s, String t) {
        if (s.length() != t.length()) return false;
        int[] stock = new int[26];
        for (char letter : s.toCharArray()) {
            stock[letter - 'a']++;
        }
        for (char letter : t.toCharArray()) {
            if (--stock[letter - 'a'] < 0) return false;
        }
        return true;
    }
}
