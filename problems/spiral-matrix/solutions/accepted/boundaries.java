class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        int top = 0, bottom = matrix.length - 1;
        int left = 0, right = matrix[0].length - 1;
        List<Integer> order = new ArrayList<>();
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; c++) {
                order.add(matrix[top][c]);
            }
            top++;
            for (int r = top; r <= bottom; r++) {
                order.add(matrix[r][right]);
            }
            right--;
            if (top > bottom || left > right) break;
            for (int c = right; c >= left; c--) {
                order.add(matrix[bottom][c]);
            }
            bottom--;
            for (int r = bottom; r >= top; r--) {
                order.add(matrix[r][left]);
            }
            left++;
        }
        return order;
    }
}
