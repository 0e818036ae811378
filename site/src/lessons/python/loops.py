heaps = [3, 4, 1, 7, 9]

total = 0
for stones in heaps:
    total += stones
print(total)  # 24

largest = 0
for index in range(len(heaps)):
    if heaps[index] > heaps[largest]:
        largest = index
print(largest)  # 4
