from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unused = set(wordList)
        if endWord not in unused:
            return 0

        unused.discard(beginWord)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    other = head + letter + tail
                    if other in unused:
                        unused.remove(other)
                        queue.append((other, length + 1))
        return 0
