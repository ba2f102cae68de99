class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : strs) {
            char[] letters = word.toCharArray();
            Arrays.sort(letters);
            String key = new String(letters);
            groups.putIfAbsent(key, new ArrayList<>());
            groups.get(key).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
