def machine_move(stones):
    return 1
