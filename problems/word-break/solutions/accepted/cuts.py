class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        # reached[i]: can s[:i] be split?
        reached = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            for start in range(max(0, end - longest), end):
                if reached[start] and s[start:end] in words:
                    reached[end] = True
                    break
        return reached[-1]
