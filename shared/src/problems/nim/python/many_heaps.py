def winning_move(heaps):
    total = 0
    for size in heaps:
        total = total ^ size
    for heap in range(len(heaps)):
        goal = heaps[heap] ^ total
        if goal < heaps[heap]:
            return heap, heaps[heap] - goal
    return None  # the nim-sum is 0
