class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_word = False


class WordDictionary:
    def __init__(self):
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def fits(node, i):
            if i == len(word):
                return node.is_word
            if word[i] == ".":
                options = node.children.values()
                return any(fits(c, i + 1) for c in options)
            child = node.children.get(word[i])
            return child is not None and fits(child, i + 1)

        return fits(self.root, 0)
