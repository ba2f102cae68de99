class Solution {
    struct TrieNode {
        map<char, unique_ptr<TrieNode>> next;
        const string* word = nullptr;
    };

    void visit(vector<vector<char>>& board, int r, int c,
               TrieNode& parent, vector<string>& found) {
        if (r < 0 || r >= int(board.size())) return;
        if (c < 0 || c >= int(board[r].size())) return;
        char letter = board[r][c];
        auto entry = parent.next.find(letter);
        if (entry == parent.next.end()) return;
        TrieNode& node = *entry->second;
        if (node.word) found.push_back(*node.word);
        node.word = nullptr;
        board[r][c] = '#';
        visit(board, r + 1, c, node, found);
        visit(board, r - 1, c, node, found);
        visit(board, r, c + 1, node, found);
        visit(board, r, c - 1, node, found);
        board[r][c] = letter;
        if (node.next.empty()) parent.next.erase(entry);
    }

public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->next[letter];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int r = 0; r < int(board.size()); r++) {
            for (int c = 0; c < int(board[r].size()); c++) {
                visit(board, r, c, root, found);
            }
        }
        return found;
    }
};
