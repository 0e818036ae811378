def is_free(board, row, column):
    if not 0 <= row < len(board):
        return False
    if not 0 <= column < len(board[row]):
        return False
    return board[row][column] == "."


board = [["X", "."], [".", "."]]
print(is_free(board, 0, 0))  # False
print(is_free(board, 1, 1))  # True
print(is_free(board, -1, -1))  # False
