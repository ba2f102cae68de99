class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        bool clearTop = false, clearLeft = false;
        for (int value : matrix[0]) clearTop |= value == 0;
        for (auto& row : matrix) clearLeft |= row[0] == 0;
        for (int r = 1; r < m; r++) {
            for (int c = 1; c < n; c++) {
                if (matrix[r][c] == 0) {
                    matrix[r][0] = matrix[0][c] = 0;
                }
            }
        }
        for (int r = 1; r < m; r++) {
            for (int c = 1; c < n; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) {
                    matrix[r][c] = 0;
                }
            }
        }
        if (clearTop) matrix[0].assign(n, 0);
        if (clearLeft) {
            for (auto& row : matrix) row[0] = 0;
        }
    }
};
