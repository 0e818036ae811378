# levels: 1-4
import sys

rows = [line.split() for line in sys.stdin if line.strip()]
m = len(rows[0])
start = tuple(int(tile) for row in rows for tile in row)
goal = tuple(range(1, len(start))) + (0,)
OPPOSITE = {"U": "D", "D": "U", "T+": "T-", "T-": "T+", "B+": "B-", "B-": "B+"}


def neighbours(s):
    top, middle, bottom = s[:m], s[m:-m], s[-m:]
    for sign, k in ("+", -1), ("-", 1):
        yield "T" + sign, top[k:] + top[:k] + middle + bottom
        yield "B" + sign, top + middle + bottom[k:] + bottom[:k]
    blank = s.index(0)
    for move, to in ("U", blank - m), ("D", blank + m):
        if 0 <= to < len(s):
            cells = list(s)
            cells[blank], cells[to] = cells[to], 0
            yield move, tuple(cells)


def join(there, back):
    return there + [OPPOSITE[move] for move in back[::-1]]


def solve():
    there, back = {start: []}, {goal: []}  # the moves to each state
    near, far = there, back
    level, other = [start], [goal]
    while level:
        found = []
        for state in level:
            if state in far:
                return join(there[state], back[state])
            for move, new in neighbours(state):
                if new not in near:
                    near[new] = near[state] + [move]
                    found.append(new)
        near, far, level, other = far, near, other, found
    return ["NONE"]


print(*solve())
