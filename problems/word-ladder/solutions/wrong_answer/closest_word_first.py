"""Always goes on from the word that looks most like the last one."""

from heapq import heappop, heappush
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = set(wordList)
        unused.discard(beginWord)
        queue = [(0, beginWord, 1)]
        while queue:
            _, word, length = heappop(queue)
            if word == endWord:
                return length
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    other = head + letter + tail
                    if other in unused:
                        unused.remove(other)
                        off = sum(other[j] != endWord[j] for j in range(len(other)))
                        heappush(queue, (off, other, length + 1))
        return 0
