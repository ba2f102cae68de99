class Solution {
    public void setZeroes(int[][] matrix) {
        int m = matrix.length, n = matrix[0].length;
        boolean clearTop = false, clearLeft = false;
        for (int value : matrix[0]) clearTop |= value == 0;
        for (int[] row : matrix) clearLeft |= row[0] == 0;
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
        if (clearTop) Arrays.fill(matrix[0], 0);
        if (clearLeft) {
            for (int[] row : matrix) row[0] = 0;
        }
    }
}
