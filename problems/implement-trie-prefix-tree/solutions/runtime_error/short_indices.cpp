// A short cannot number the nodes.
class Trie {
    vector<array<short, 26>> next{1};
    vector<bool> end{false};

    int walk(const string& s) {
        int at = 0;
        for (char c : s) {
            at = next.at(at)[c - 'a'];
            if (!at) return 0;
        }
        return at;
    }
public:
    void insert(string word) {
        int at = 0;
        for (char c : word) {
            if (!next.at(at)[c - 'a']) {
                next[at][c - 'a'] = next.size();
                next.push_back({});
                end.push_back(false);
            }
            at = next[at][c - 'a'];
        }
        end.at(at) = true;
    }
    bool search(string word) { return end.at(walk(word)); }
    bool startsWith(string prefix) { return walk(prefix) != 0; }
};
