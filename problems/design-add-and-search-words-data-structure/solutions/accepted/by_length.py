from collections import defaultdict


class WordDictionary:
    def __init__(self):
        self.of_length = defaultdict(set)

    def addWord(self, word: str) -> None:
        self.of_length[len(word)].add(word)

    def search(self, word: str) -> bool:
        for stored in self.of_length[len(word)]:
            for i, letter in enumerate(word):
                if letter != "." and letter != stored[i]:
                    break
            else:
                return True
        return False
