"""Right but wasteful: queues whole chains, marks words late, and edits its argument."""


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        wordList.append(beginWord)
        words, seen = set(wordList), set()
        queue = [[beginWord]]
        while queue:
            chain = queue.pop(0)
            word = chain[-1]
            if word == endWord:
                return len(chain)
            if word in seen:
                continue
            seen.add(word)
            for i in range(len(word)):
                for code in range(26):
                    letters = list(word)
                    letters[i] = chr(ord("a") + code)
                    other = "".join(letters)
                    if other in words and other not in seen:
                        queue.append([*chain, other])
        return 0
