"""Leaves a z behind in each position that it has tried."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = set(wordList)
        unused.discard(beginWord)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            letters = list(word)
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    letters[i] = letter
                    other = "".join(letters)
                    if other in unused:
                        unused.remove(other)
                        queue.append((other, length + 1))
        return 0
