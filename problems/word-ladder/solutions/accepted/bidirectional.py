from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        if endWord not in wordList:
            return 0

        # The newest ring around each end.
        near, far = {beginWord}, {endWord}
        unused = set(wordList) - near - far
        length = 1
        while near:
            if len(near) > len(far):
                near, far = far, near
            length += 1
            ring = set()
            for word in near:
                for i in range(len(word)):
                    head, tail = word[:i], word[i + 1 :]
                    for letter in ascii_lowercase:
                        other = head + letter + tail
                        if other in far:
                            return length
                        if other in unused:
                            unused.remove(other)
                            ring.add(other)
            near = ring
        return 0
