heaps = [3, 4, 5, 7]
print(heaps[0])  # 3
print(len(heaps))  # 4

heaps[2] -= 4
heaps.append(9)
print(heaps)  # [3, 4, 1, 7, 9]
print(heaps[-1])  # 9
