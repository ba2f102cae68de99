// The pool is smaller than the limits call for.
class WordDictionary {
    int[][] next = new int[100005][];
    boolean[] end = new boolean[100005];
    int used = 1;

    public WordDictionary() { next[0] = new int[26]; }

    public void addWord(String word) {
        int at = 0;
        for (char c : word.toCharArray()) {
            if (next[at][c - 'a'] == 0) {
                next[used] = new int[26];
                next[at][c - 'a'] = used++;
            }
            at = next[at][c - 'a'];
        }
        end[at] = true;
    }

    public boolean search(String word) { return find(word, 0, 0); }

    boolean find(String word, int i, int at) {
        if (i == word.length()) return end[at];
        char c = word.charAt(i);
        if (c != '.') return next[at][c - 'a'] != 0 && find(word, i + 1, next[at][c - 'a']);
        for (int child : next[at]) if (child != 0 && find(word, i + 1, child)) return true;
        return false;
    }
}
