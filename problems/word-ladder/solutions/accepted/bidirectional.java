import java.util.*;

class Solution {
    public int ladderLength(String beginWord,
            String endWord, List<String> wordList) {
        Set<String> unused = new HashSet<>(wordList);
        if (!unused.remove(endWord)) return 0;
        unused.remove(beginWord);

        // The newest ring around each end.
        Set<String> near = Set.of(beginWord);
        Set<String> far = Set.of(endWord);
        for (int length = 2; !near.isEmpty(); length++) {
            if (near.size() > far.size()) {
                Set<String> larger = near;
                near = far;
                far = larger;
            }
            Set<String> ring = new HashSet<>();
            for (String word : near) {
                char[] letters = word.toCharArray();
                for (int i = 0; i < letters.length; i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        letters[i] = c;
                        String other = new String(letters);
                        if (far.contains(other))
                            return length;
                        if (unused.remove(other))
                            ring.add(other);
                    }
                    letters[i] = word.charAt(i);
                }
            }
            near = ring;
        }
        return 0;
    }
}
