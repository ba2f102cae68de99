import java.util.*;

class Solution {
    private static String pattern(String word, int i) {
        char[] letters = word.toCharArray();
        letters[i] = '*';
        return new String(letters);
    }

    public int ladderLength(String beginWord,
            String endWord, List<String> wordList) {
        Map<String, List<String>> filed = new HashMap<>();
        for (String word : wordList) {
            for (int i = 0; i < word.length(); i++) {
                filed.computeIfAbsent(pattern(word, i),
                    key -> new ArrayList<>()).add(word);
            }
        }

        Map<String, Integer> length = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        length.put(beginWord, 1);
        queue.add(beginWord);
        while (!queue.isEmpty()) {
            String word = queue.remove();
            int here = length.get(word);
            if (word.equals(endWord)) return here;
            for (int i = 0; i < word.length(); i++) {
                // A pattern is only ever needed once.
                var group = filed.remove(pattern(word, i));
                if (group == null) continue;
                for (String other : group) {
                    if (length.containsKey(other)) continue;
                    length.put(other, here + 1);
                    queue.add(other);
                }
            }
        }
        return 0;
    }
}
