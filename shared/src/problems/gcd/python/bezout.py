def bezout(x, y):
    # With X and Y as they began,
    # x = aX + bY and y = cX + dY.
    a, b, c, d = 1, 0, 0, 1
    while y != 0:
        q = x // y
        x, y = y, x - q * y
        a, c = c, a - q * c
        b, d = d, b - q * d
    return x, a, b
