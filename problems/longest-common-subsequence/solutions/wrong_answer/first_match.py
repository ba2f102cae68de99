class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        count = start = 0
        for letter in text1:
            at = text2.find(letter, start)
            if at >= 0:
                count, start = count + 1, at + 1
        return count
