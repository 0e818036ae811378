# levels: 1-4
import sys

rows = [line.split() for line in sys.stdin if line.strip()]
width = len(rows[0])
cells = [int(tile) for row in rows for tile in row]
path = []


def steps(a, b):
    return abs(a // width - b // width) + abs(a % width - b % width)


def descend(blank, came_from, estimate, left):
    if estimate > left or estimate == 0:
        return estimate == 0
    for letter, step in zip("UDLR", (-width, width, -1, 1)):
        to = blank + step
        if to == came_from or not 0 <= to < len(cells) or steps(blank, to) != 1:
            continue
        tile = cells[to]
        change = steps(blank, tile - 1) - steps(to, tile - 1)
        cells[blank], cells[to] = tile, 0
        path.append(letter)
        if descend(to, blank, estimate + change, left - 1):
            return True
        path.pop()
        cells[blank], cells[to] = 0, tile
    return False


blank = cells.index(0)
order = [tile or len(cells) for tile in cells]  # the blank counts as the last tile
inversions = sum(a > b for i, a in enumerate(order) for b in order[i:])
if (inversions + steps(blank, len(cells) - 1)) % 2:
    print("NONE")
else:
    bound = manhattan = sum(steps(i, tile - 1) for i, tile in enumerate(cells) if tile)
    while not descend(blank, -1, manhattan, bound):
        bound += 2
    print("".join(path))
