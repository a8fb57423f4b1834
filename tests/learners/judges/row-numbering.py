class Solution:
    def snakesAndLadders(self, board):
        n, jump = len(board), {}
        for square in range(1, n * n + 1):
            r, c = n - 1 - (square - 1) // n, (square - 1) % n
            if r % 2 == 0:
                c = n - 1 - c
            if board[r][c] != -1:
                jump[square] = board[r][c]
        return solve(jump, n * n)
