class Solution {
    using Grid = vector<vector<int>>;
    Grid land;
    int rows, columns;

    void climb(Grid& seen, int r, int c, int below) {
        if (r < 0 || r >= rows) return;
        if (c < 0 || c >= columns) return;
        int here = land[r][c];
        if (seen[r][c] || here < below) return;
        seen[r][c] = 1;
        climb(seen, r + 1, c, here);
        climb(seen, r - 1, c, here);
        climb(seen, r, c + 1, here);
        climb(seen, r, c - 1, here);
    }

public:
    Grid pacificAtlantic(Grid& heights) {
        land = heights;
        rows = land.size();
        columns = land[0].size();
        Grid pacific(rows, vector<int>(columns));
        Grid atlantic = pacific;
        for (int r = 0; r < rows; r++) {
            climb(pacific, r, 0, 0);
            climb(atlantic, r, columns - 1, 0);
        }
        for (int c = 0; c < columns; c++) {
            climb(pacific, 0, c, 0);
            climb(atlantic, rows - 1, c, 0);
        }

        Grid both;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) {
                    both.push_back({r, c});
                }
            }
        }
        return both;
    }
};
