# levels: 1-5
import sys

numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
ends = list(numbers)  # edge e joins ends[2e] and ends[2e + 1]
exits = [[] for _ in range(n + 1)]
for half, vertex in enumerate(ends):
    exits[vertex].append(half)

odd = [v for v in range(n + 1) if len(exits[v]) % 2 == 1]
used = [False] * m
stack = [odd[0] if odd else ends[0]]
trail = []
while stack:
    vertex = stack[-1]
    if exits[vertex]:
        half = exits[vertex].pop()
        if not used[half // 2]:
            used[half // 2] = True
            stack.append(ends[half ^ 1])
    else:
        trail.append(stack.pop())

if len(odd) > 2 or len(trail) != m + 1:
    print("NONE")
else:
    print(*trail)
