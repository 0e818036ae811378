board = [
    ["X", ".", "O", "."],
    [".", "X", ".", "."],
    [".", "O", ".", "."],
]
print(board[0])  # ['X', '.', 'O', '.']
print(board[0][2])  # O
print(len(board), len(board[0]))  # 3 4

board[2][2] = "X"
print(" ".join(board[2]))  # . O X .
