class WordDictionary {
    struct TrieNode {
        unique_ptr<TrieNode> children[26];
        bool isWord = false;
    } root;

    bool fits(TrieNode* node, const string& word, size_t i) {
        if (!node) return false;
        if (i == word.size()) return node->isWord;
        if (word[i] != '.') {
            auto& child = node->children[word[i] - 'a'];
            return fits(child.get(), word, i + 1);
        }
        for (auto& child : node->children) {
            if (fits(child.get(), word, i + 1)) return true;
        }
        return false;
    }

public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        return fits(&root, word, 0);
    }
};
