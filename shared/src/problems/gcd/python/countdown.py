def gcd_countdown(x, y):
    d = min(x, y)
    while x % d != 0 or y % d != 0:
        d = d - 1
    return d
