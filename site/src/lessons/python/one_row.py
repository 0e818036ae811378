board = [["."] * 2] * 2
board[0][0] = "X"
print(board)  # [['X', '.'], ['X', '.']]
print(board[0] is board[1])  # True
