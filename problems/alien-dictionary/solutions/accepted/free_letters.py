from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        later = {x: [] for word in words for x in word}
        holds = dict.fromkeys(later, 0)
        for first, second in pairwise(words):
            for a, b in zip(first, second, strict=False):
                if a != b:
                    later[a].append(b)
                    holds[b] += 1
                    break
            else:  # No difference was found.
                if len(first) > len(second):
                    return ""

        order = [x for x in later if holds[x] == 0]
        for a in order:  # It grows as letters come free.
            for b in later[a]:
                holds[b] -= 1
                if holds[b] == 0:
                    order.append(b)
        if len(order) < len(later):
            return ""
        return "".join(order)
