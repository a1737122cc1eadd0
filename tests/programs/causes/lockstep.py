import sys
from collections import deque
def solve():
    r, c = map(int, input().split())
    g = [list(input().strip()) for _ in range(r)]
    fire, joe = deque(), deque()
    for i in range(r):
        for j in range(c):
            if g[i][j] == 'F': fire.append((i, j))
            if g[i][j] == 'J': joe.append((i, j))
    t = 0
    while joe:
        t += 1
        for _ in range(len(fire)):
            y, x = fire.popleft()
            for a, b in ((y+1, x), (y-1, x), (y, x+1), (y, x-1)):
                if 0 <= a < r and 0 <= b < c and g[a][b] in '.J':
                    g[a][b] = 'F'
                    fire.append((a, b))
        for _ in range(len(joe)):
            y, x = joe.popleft()
            for p, q in ((y+1, x), (y-1, x), (y, x+1), (y, x-1)):
                if not (0 <= p < r and 0 <= q < c):
                    return t
                if g[p][q] == '.':
                    g[p][q] = 'J'
                    joe.append((p, q))
    return 'IMPOSSIBLE'
print(solve())
