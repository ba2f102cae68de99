class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int r = 0; r < int(board.size()); r++) {
            for (int c = 0; c < int(board[r].size()); c++) {
                if (trace(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    bool trace(vector<vector<char>>& board, const string& word,
               int r, int c, size_t i) {
        if (r < 0 || r >= int(board.size())) return false;
        if (c < 0 || c >= int(board[r].size())) return false;
        if (board[r][c] != word[i]) return false;
        if (i + 1 == word.size()) return true;
        board[r][c] = '#';
        bool found = trace(board, word, r + 1, c, i + 1)
                || trace(board, word, r - 1, c, i + 1)
                || trace(board, word, r, c + 1, i + 1)
                || trace(board, word, r, c - 1, i + 1);
        board[r][c] = word[i];
        return found;
    }
};
