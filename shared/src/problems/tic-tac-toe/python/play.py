from board import mark_at, new_board
from ending import ending
from minimax import OTHER, minimax


def show(board):
    for row in board:
        print(" ".join(row))


def human_move(board):
    show(board)
    while True:
        try:
            row, column = map(int, input("Row and column: ").split())
            if mark_at(board, row, column) == ".":
                return row, column
        except ValueError:
            pass  # not two numbers
        print("Name a free cell, such as 0 2.")


board = new_board(3, 3)
player = "X"
while ending(board, 3) is None:
    if player == "X":
        row, column = human_move(board)
    else:
        _, (row, column) = minimax(board, 3, player)
    board[row][column] = player
    player = OTHER[player]
show(board)
print("Result:", ending(board, 3))
