class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        for (int r = 0; r < n; r++) {
            for (int c = r + 1; c < n; c++) {
                int above = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = above;
            }
        }
        for (int[] row : matrix) {
            for (int c = 0; c < n / 2; c++) {
                int left = row[c];
                row[c] = row[n - 1 - c];
                row[n - 1 - c] = left;
            }
        }
    }
}
