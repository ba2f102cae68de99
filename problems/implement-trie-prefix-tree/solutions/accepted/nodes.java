class Trie {
    private final Trie[] children = new Trie[26];
    private boolean isWord;

    public void insert(String word) {
        Trie node = this;
        for (char letter : word.toCharArray()) {
            int i = letter - 'a';
            if (node.children[i] == null) node.children[i] = new Trie();
            node = node.children[i];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        Trie node = walk(word);
        return node != null && node.isWord;
    }

    public boolean startsWith(String prefix) {
        return walk(prefix) != null;
    }

    private Trie walk(String text) {
        Trie node = this;
        for (int i = 0; i < text.length() && node != null; i++) {
            node = node.children[text.charAt(i) - 'a'];
        }
        return node;
    }
}
