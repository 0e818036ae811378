board = [[".", "."], [".", "."]]
shallow = board.copy()
deep = [row.copy() for row in board]
board[0][0] = "X"
print(shallow[0][0], deep[0][0])  # X .
