# levels: 1-5
words = input().split()
x = abs(int(words[0]))
y = abs(int(words[1]))
while y != 0:
    x, y = y, x % y
print(x)
