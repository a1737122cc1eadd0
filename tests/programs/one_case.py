"""A correct solution for a judge with one case to an input, for testing `firemaze check`."""
import sys


def spread(frontier: list[int], board: bytearray, width: int) -> list[int]:
    found = []
    for cell in frontier:
        for near in (cell - width, cell + 1, cell + width, cell - 1):
            if board[near] == ord("."):
                board[near] = ord("#")
                found.append(near)
    return found


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    width = int(cols) + 1
    board = bytearray((" " * width + " ".join(rows) + " " * (width + 1)).encode())
    fire = [cell for cell, symbol in enumerate(board) if symbol == ord("F")]
    joe, minute = [board.index(b"J")], 1
    while joe:
        if any(board[cell + step] == ord(" ") for cell in joe for step in (-width, 1, width, -1)):
            print(minute)
            return
        fire = spread(fire, board, width)
        joe = spread(joe, board, width)
        minute += 1
    print("IMPOSSIBLE")


main()
