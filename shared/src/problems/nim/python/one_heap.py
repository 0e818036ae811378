def machine_move(stones):
    take = (stones - 1) % 4
    if take == 0:
        # Lost: hope for a slip.
        return 1
    return take
