class Solution {
    private int[][] heights;
    private int rows, columns;

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        this.heights = heights;
        rows = heights.length;
        columns = heights[0].length;
        boolean[][] pacific = new boolean[rows][columns];
        boolean[][] atlantic = new boolean[rows][columns];
        for (int r = 0; r < rows; r++) {
            climb(pacific, r, 0, 0);
            climb(atlantic, r, columns - 1, 0);
        }
        for (int c = 0; c < columns; c++) {
            climb(pacific, 0, c, 0);
            climb(atlantic, rows - 1, c, 0);
        }

        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) {
                    both.add(List.of(r, c));
                }
            }
        }
        return both;
    }

    private void climb(boolean[][] seen, int r, int c, int below) {
        if (r < 0 || r >= rows) return;
        if (c < 0 || c >= columns) return;
        int here = heights[r][c];
        if (seen[r][c] || here < below) return;
        seen[r][c] = true;
        climb(seen, r + 1, c, here);
        climb(seen, r - 1, c, here);
        climb(seen, r, c + 1, here);
        climb(seen, r, c - 1, here);
    }
}
