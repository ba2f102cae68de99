"""Breadth-first search through wildcard patterns, each used once."""

from collections import defaultdict


def patterns(word):
    return [f"{word[:i]}*{word[i + 1 :]}" for i in range(len(word))]


def chain(begin, end, words):
    """One shortest chain, or an empty list."""
    filed = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            filed[pattern].append(word)
    parents = {begin: None}
    queue = [begin]
    for word in queue:
        if word == end:
            found = [end]
            while found[-1] != begin:
                found.append(parents[found[-1]])
            return found[::-1]
        for pattern in patterns(word):
            for other in filed.pop(pattern, ()):
                if other not in parents:
                    parents[other] = word
                    queue.append(other)
    return []


def solve(begin, end, words):
    return len(chain(begin, end, words))


def picture(begin, end, words):
    return {"kind": "chain", "start": begin, "target": end, "words": chain(begin, end, words)}
