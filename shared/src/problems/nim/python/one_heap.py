def machine_move(stones):
    take = (stones - 1) % 4
    if take == 0:  # lost: take one stone and hope for a slip
        return 1
    return take
