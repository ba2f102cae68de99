"""The open-board formula, with the one exception that edges make. independent.py confirms it.

Stress and shrinking call it by the thousand, and a plain function answers several times sooner
than an approach does.
"""

SIZE = 1000
CORNERS = {(1, 1), (1, SIZE), (SIZE, 1), (SIZE, SIZE)}


def solve(start_x, start_y, target_x, target_y):
    far, near = abs(target_x - start_x), abs(target_y - start_y)
    if far < near:
        far, near = near, far
    if far <= 2:
        if (far, near) == (1, 0):
            return 3
        if near == 2:
            return 4
        # Both two-move paths between a corner and its diagonal neighbour leave the board.
        if (far, near) == (1, 1) and CORNERS & {(start_x, start_y), (target_x, target_y)}:
            return 4
    # A move covers at most 2 along one axis and 3 along both, and always changes colour.
    moves = max((far + 1) // 2, (far + near + 2) // 3)
    return moves + (moves + far + near) % 2
