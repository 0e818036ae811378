def bezout(x, y):
    a, b = 1, 0  # now x = a * (first x) + b * (first y)
    c, d = 0, 1  # now y = c * (first x) + d * (first y)
    while y != 0:
        q = x // y
        x, y = y, x - q * y
        a, b, c, d = c, d, a - q * c, b - q * d
    return x, a, b
