from itertools import permutations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        letters = sorted(set("".join(words)))
        for order in permutations(letters):
            ranks = [list(map(order.index, w)) for w in words]
            if ranks == sorted(ranks):
                return "".join(order)
        return ""
