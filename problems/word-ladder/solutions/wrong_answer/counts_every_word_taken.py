"""Adds 1 for each word taken, not for each ring."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = set(wordList)
        unused.discard(beginWord)
        queue = deque([beginWord])
        length = 0
        while queue:
            word = queue.popleft()
            length += 1
            if word == endWord:
                return length
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    other = head + letter + tail
                    if other in unused:
                        unused.remove(other)
                        queue.append(other)
        return 0
