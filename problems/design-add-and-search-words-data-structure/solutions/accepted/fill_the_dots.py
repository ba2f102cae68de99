from string import ascii_lowercase


class WordDictionary:
    def __init__(self):
        self.words = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        if "." not in word:
            return word in self.words
        filled = (word.replace(".", c, 1) for c in ascii_lowercase)
        return any(map(self.search, filled))
