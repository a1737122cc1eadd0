import sys
from collections import deque
INF = 1000000000
rows, cols = map(int, input().split())
grid = [input().strip() for _ in range(rows)]
fire = [[INF] * cols for _ in range(rows)]
joe = [[-1] * cols for _ in range(rows)]
dr, dc = [1, -1, 0, 0], [0, 0, 1, -1]
queue, start = deque(), (0, 0)
for r in range(0, rows):
    for c in range(0, cols):
        if grid[r][c] == 'F':
            fire[r][c] = 0
            queue.append((r, c))
        if grid[r][c] == 'J':
            start = (r, c)
            joe[r][c] = 0
while queue:
    r, c = queue.popleft()
    for k in range(4):
        y, x = r + dr[k], c + dc[k]
        if y < 0 or x < 0 or y >= rows or x >= cols: continue
        if grid[y][x] == '#' or fire[y][x] != INF: continue
        fire[y][x] = fire[r][c] + 1
        queue.append((y, x))
queue.append(start)
while queue:
    r, c = queue.popleft()
    if r == 0 or c == 0 or r == rows - 1 or c == cols - 1:
        print(joe[r][c] + 1)
        sys.exit()
    for k in range(4):
        y, x = r + dr[k], c + dc[k]
        if grid[y][x] == '#' or joe[y][x] >= 0: continue
        if fire[y][x] > joe[r][c] + 1:
            joe[y][x] = joe[r][c] + 1
            queue.append((y, x))
print('IMPOSSIBLE')
