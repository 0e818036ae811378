# levels: 1-5
import sys
from bisect import bisect_right
from decimal import Decimal  # exact for 0.1, which a float is not


def read_positions(text):
    numbers = [Decimal(word) for word in text.split()]
    return list(zip(numbers[0::2], numbers[1::2]))


def locate(edges, x, y):
    inside = False
    for (ax, ay), (bx, by) in edges:  # a is the left end
        if ax <= x <= bx:
            side = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            if side == 0 and min(ay, by) <= y <= max(ay, by):
                return "boundary"
            if side < 0 and x < bx:
                inside = not inside
    return "inside" if inside else "outside"


ring, points = map(read_positions, sys.stdin.read().split("points"))
cuts = sorted({x for x, _ in ring})
slabs = [[] for _ in range(len(cuts) + 1)]
for i in range(len(ring)):
    a, b = sorted([ring[i - 1], ring[i]])
    for slab in range(bisect_right(cuts, a[0]), bisect_right(cuts, b[0]) + 1):
        slabs[slab].append((a, b))

for x, y in points:
    print(locate(slabs[bisect_right(cuts, x)], x, y))
