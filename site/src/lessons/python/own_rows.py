board = []
for _ in range(2):
    board.append(["."] * 2)
board[0][0] = "X"
print(board)  # [['X', '.'], ['.', '.']]

# The same loop on one line:
board = [["."] * 2 for _ in range(2)]
print(board[0] is board[1])  # False
