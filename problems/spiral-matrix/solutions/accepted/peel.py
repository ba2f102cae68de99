class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        while matrix:
            order.extend(matrix[0])
            columns = list(zip(*matrix[1:], strict=True))
            matrix = columns[::-1]
        return order
