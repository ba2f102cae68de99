MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]


class Solution:
    def minKnightMoves(
        self,
        width: int,
        height: int,
        start: list[int],
        target: list[int],
        blocked: list[list[int]],
    ) -> int:
        if start == target:
            return 0
        ring, other = {tuple(start)}, {tuple(target)}
        seen = {(x, y) for x, y in blocked} | ring | other

        steps = 0
        while ring and other:
            if len(ring) > len(other):
                ring, other = other, ring
            steps += 1
            grown = set()
            for x, y in ring:
                for dx, dy in MOVES:
                    a, b = x + dx, y + dy
                    if (a, b) in other:
                        return steps
                    if not 1 <= a <= width:
                        continue
                    if 1 <= b <= height and (a, b) not in seen:
                        seen.add((a, b))
                        grown.add((a, b))
            ring = grown
        return -1  # One end is shut in.
