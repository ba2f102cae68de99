class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        # end[s] is where a roll that lands on s ends up.
        end = [0]
        for below, row in enumerate(reversed(board)):
            for to in row[::-1] if below % 2 else row:
                end.append(len(end) if to == -1 else to)
        last = len(board) ** 2

        never = last  # More than any best game takes.
        best = [never] * (last + 1)
        best[1] = 0
        changed = True
        while changed:
            changed = False
            for square in range(1, last):
                for to in end[square + 1 : square + 7]:
                    if best[square] + 1 < best[to]:
                        best[to] = best[square] + 1
                        changed = True
        return -1 if best[last] == never else best[last]
