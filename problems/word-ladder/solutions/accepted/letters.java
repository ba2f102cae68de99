import java.util.*;

class Solution {
    public int ladderLength(String beginWord,
            String endWord, List<String> wordList) {
        Set<String> unused = new HashSet<>(wordList);
        if (!unused.contains(endWord)) return 0;

        unused.remove(beginWord);
        Queue<String> queue = new ArrayDeque<>();
        queue.add(beginWord);
        for (int length = 1; !queue.isEmpty(); length++) {
            // All that is queued now is equally far away.
            for (int n = queue.size(); n > 0; n--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                char[] letters = word.toCharArray();
                for (int i = 0; i < letters.length; i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        letters[i] = c;
                        String other = new String(letters);
                        if (unused.remove(other))
                            queue.add(other);
                    }
                    letters[i] = word.charAt(i);
                }
            }
        }
        return 0;
    }
}
