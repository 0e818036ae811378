# levels: 1-5
from math import isqrt


def times_phi(n):
    return (n + isqrt(5 * n * n)) // 2


def wythoff(a, b):
    if a > b:
        return wythoff(b, a)[::-1]
    goal = times_phi(b - a)
    if a >= goal:
        return a - goal, a - goal
    n = times_phi(a + 1) - (a + 1)
    partner = a + n if times_phi(n) == a else n
    return 0, b - partner


rule = input().split()[1]
k = int(input().split()[1])
a, b = map(int, input().split())

if rule == "exactly":
    x, y = a // k % 2 * k, b // k % 2 * k
elif rule == "up-to":
    x, y = wythoff(a % (k + 1), b % (k + 1))
else:
    x, y = wythoff(a, b)
print(f"{x} {y}" if x or y else "LOSE")
