"""A correct solution for `labyrinth` that searches from the goal, so its routes are not ours."""
import sys

_, cols, *rows = sys.stdin.read().split()
width = int(cols) + 1
board = "#" * width + "#".join(rows) + "#" * (width + 1)
steps = {"L": -1, "D": width, "R": 1, "U": -width}
cell, goal = board.index("A"), board.index("B")
towards_goal, queue = {goal: ""}, [goal]
for near in queue:
    for letter, step in steps.items():
        if board[near - step] != "#" and near - step not in towards_goal:
            towards_goal[near - step] = letter
            queue.append(near - step)
if cell not in towards_goal:
    print("NO")
    sys.exit()
route = []
while cell != goal:
    route.append(towards_goal[cell])
    cell += steps[route[-1]]
print("YES", len(route), "".join(route), sep="\n")
