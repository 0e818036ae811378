# levels: 1-5
import sys
from collections import Counter
from math import factorial

lines = sys.stdin.read().splitlines()
items = lines[0].split()
free = Counter(sorted(items))
count = factorial(len(items))
for copies in free.values():
    count //= factorial(copies)


def place(item, left):
    """Returns how many line-ups this choice skips."""
    global count
    smaller = sum(free[x] for x in free if x < item)
    skipped = count * smaller // left
    count = count * free[item] // left
    free[item] -= 1
    return skipped


def free_item(index):
    for item in free:
        index -= free[item]
        if index < 0:
            return item


if len(lines) == 1:
    rank = 0
    for i, item in enumerate(items):
        rank += place(item, len(items) - i)
    print(rank)
else:
    rank = int(lines[1].split()[1])
    for left in range(len(items), 0, -1):
        item = free_item(rank * left // count)
        rank -= place(item, left)
        print(item, end=" ")
