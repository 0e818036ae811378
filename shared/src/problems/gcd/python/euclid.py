def gcd_euclid(x, y):
    while y != 0:
        x, y = y, x % y
    return x
