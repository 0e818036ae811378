# levels: 1-4
import sys
from functools import cache

_, k, _, turn, *rows = sys.stdin.read().split()
k, height, width = int(k), len(rows), len(rows[0])
OTHER = {"X": "O", "O": "X"}

# The board is one string, so a line is a slice of it.
lines = []
for row in range(height):
    for column in range(width):
        for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            last_row = row + (k - 1) * down
            last_column = column + (k - 1) * right
            if last_row < height and 0 <= last_column < width:
                first = row * width + column
                last = last_row * width + last_column
                lines.append(slice(first, last + 1, down * width + right))


def has_line(cells, player):
    return player * k in [cells[line] for line in lines]


@cache  # remembers each result
def alpha_beta(cells, player, alpha, beta):
    """The value (1, 0 or -1), and the cell to play."""
    if has_line(cells, OTHER[player]):
        return -1, None
    if "." not in cells:
        return 0, None
    best = cells.index(".")
    for cell in range(len(cells)):
        if cells[cell] == "." and alpha < beta:
            after = cells[:cell] + player + cells[cell + 1 :]
            value = -alpha_beta(after, OTHER[player], -beta, -alpha)[0]
            if value > alpha:
                alpha, best = value, cell
    return alpha, best


cells = "".join(rows)
if has_line(cells, "X"):
    print("X")
elif has_line(cells, "O"):
    print("O")
elif "." not in cells:
    print("DRAW")
else:
    print(*divmod(alpha_beta(cells, turn, -1, 1)[1], width))
