board = ["abc", "def", "ghi"]
n = len(board)
print([row[1] for row in board])  # ['b', 'e', 'h']
print([board[i][i] for i in range(n)])  # ['a', 'e', 'i']
print([board[i][n - 1 - i] for i in range(n)])  # ['c', 'e', 'g']
