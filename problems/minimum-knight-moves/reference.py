"""The closed formula. independent.py confirms it on every valid input.

Stress and shrinking call it by the thousand, and a plain function answers several times sooner
than an approach does.
"""


def solve(x, y):
    far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
    if (far, near) == (1, 0):
        return 3
    if (far, near) == (2, 2):
        return 4
    # A move covers at most 2 along one axis and 3 along both, and always changes colour.
    moves = max((far + 1) // 2, (far + near + 2) // 3)
    return moves + (moves + far + near) % 2
