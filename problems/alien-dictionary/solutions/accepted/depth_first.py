from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier = {x: [] for word in words for x in word}
        for first, second in pairwise(words):
            for a, b in zip(first, second, strict=False):
                if a != b:
                    earlier[b].append(a)
                    break
            else:  # No difference was found.
                if len(first) > len(second):
                    return ""

        order, placed = [], {}

        def place(letter):
            if letter in placed:
                return placed[letter]
            placed[letter] = False  # Started only.
            if not all(map(place, earlier[letter])):
                return False
            placed[letter] = True
            order.append(letter)
            return True

        possible = all(map(place, earlier))
        return "".join(order) if possible else ""
