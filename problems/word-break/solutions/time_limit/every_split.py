class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        def splits(i):
            for word in wordDict:
                if s.startswith(word, i) and splits(i + len(word)):
                    return True
            return i == len(s)

        return splits(0)
