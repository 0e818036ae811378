# levels: 1-5
max_take = int(input().split()[1])
misere = input().split()[1] == "true"
heaps = [int(word) for word in input().split()]

values = [size % (max_take + 1) for size in heaps]
total = 0
for value in values:
    total ^= value
big = sum(value > 1 for value in values)

answer = "LOSE"
for heap, value in enumerate(values):
    goal = value ^ total  # the nim-sum of the other heaps
    if misere and big - (value > 1) == 0:
        goal ^= 1  # only 0s and 1s will remain
    take = (value - goal) % (max_take + 1)
    if goal <= max_take and 1 <= take <= heaps[heap]:
        answer = f"{heap} {take}"
print(answer)
