# levels: 1-5
import sys
from collections import Counter
from math import factorial

lines = sys.stdin.read().splitlines()
items = lines[0].split()
wanted = int(lines[1].split()[1]) if len(lines) > 1 else None

free = Counter(sorted(items))
count = factorial(len(items))  # line-ups of the free items
for copies in free.values():
    count //= factorial(copies)

rank, line = 0, []
for place, given in enumerate(items):
    left = len(items) - place
    if wanted is not None:
        index = (wanted - rank) * left // count
    before = 0
    for item, copies in free.items():
        if item == given if wanted is None else before + copies > index:
            break
        before += copies
    rank += count * before // left
    count = count * copies // left
    free[item] -= 1
    line.append(item)

print(rank if wanted is None else " ".join(line))
