class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        board.reverse()
        ring, moves = [1], 0
        while ring:
            if n * n in ring:
                return moves
            following = []
            for square in ring:
                for landed in range(square + 1, min(square + 6, n * n) + 1):
                    r, c = divmod(landed - 1, n)
                    c = n - 1 - c if r % 2 else c
                    if board[r][c]:
                        following.append(landed if board[r][c] == -1 else board[r][c])
                        board[r][c] = 0
            ring, moves = following, moves + 1
        return -1
