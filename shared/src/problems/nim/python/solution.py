# levels: 1-5
max_take = int(input().split()[1])
misere = input().split()[1] == "true"
heaps = [int(word) for word in input().split()]

values = [size % (max_take + 1) for size in heaps]
total = 0
large = 0
for value in values:
    total = total ^ value
    if value > 1:
        large = large + 1

answer = "LOSE"
for heap in range(len(heaps)):
    value = values[heap]
    goal = value ^ total
    other_large = large - 1 if value > 1 else large
    if misere and other_large == 0:
        # Leave an odd number of 1s.
        goal = 1 - goal
    take = (value - goal) % (max_take + 1)
    if goal <= max_take and 1 <= take <= heaps[heap]:
        answer = f"{heap} {take}"
print(answer)
