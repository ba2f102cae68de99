class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        dead = set()

        def splits(i):
            if i in dead:
                return False
            for word in wordDict:
                if s.startswith(word, i) and splits(i + len(word)):
                    return True
            dead.add(i)
            return i == len(s)

        return splits(0)
