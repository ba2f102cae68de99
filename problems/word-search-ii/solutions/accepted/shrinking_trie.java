class Solution {
    private static class TrieNode {
        final Map<Character, TrieNode> next = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char c : word.toCharArray()) {
                node = node.next.computeIfAbsent(c, k -> new TrieNode());
            }
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                visit(board, r, c, root, found);
            }
        }
        return found;
    }

    private void visit(char[][] board, int r, int c,
                       TrieNode parent, List<String> found) {
        if (r < 0 || r >= board.length) return;
        if (c < 0 || c >= board[r].length) return;
        char letter = board[r][c];
        TrieNode node = parent.next.get(letter);
        if (node == null) return;
        if (node.word != null) found.add(node.word);
        node.word = null;
        board[r][c] = '#';
        visit(board, r + 1, c, node, found);
        visit(board, r - 1, c, node, found);
        visit(board, r, c + 1, node, found);
        visit(board, r, c - 1, node, found);
        board[r][c] = letter;
        if (node.next.isEmpty()) parent.next.remove(letter);
    }
}
