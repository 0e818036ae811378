from board import free_cells
from ending import ending

OTHER = {"X": "O", "O": "X"}


def minimax(board, k, player):
    """The player's best score, and a move that gets it."""
    best_score, best_move = None, None
    for row, column in free_cells(board):
        board[row][column] = player  # try the move
        result = ending(board, k)
        if result == player:
            score = 1 + len(free_cells(board))
        elif result == "DRAW":
            score = 0
        else:
            reply_score, _ = minimax(board, k, OTHER[player])
            score = -reply_score
        board[row][column] = "."  # and take it back
        if best_score is None or score > best_score:
            best_score, best_move = score, (row, column)
    return best_score, best_move
