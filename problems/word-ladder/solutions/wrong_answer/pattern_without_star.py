"""Cuts a letter out, and so forgets where it was."""

from collections import defaultdict, deque


def patterns(word):
    for i in range(len(word)):
        yield word[:i] + word[i + 1 :]


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        filed = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                filed[pattern].append(word)

        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            if word == endWord:
                return length[word]
            for pattern in patterns(word):
                # A pattern is only ever needed once.
                for other in filed.pop(pattern, []):
                    if other not in length:
                        length[other] = length[word] + 1
                        queue.append(other)
        return 0
