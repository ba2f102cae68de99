class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) {
            longest = Math.max(longest, word.length());
        }
        boolean[] reached = new boolean[s.length() + 1];
        reached[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            int start = Math.max(0, end - longest);
            for (; start < end && !reached[end]; start++) {
                reached[end] = reached[start]
                    && words.contains(s.substring(start, end));
            }
        }
        return reached[s.length()];
    }
}
