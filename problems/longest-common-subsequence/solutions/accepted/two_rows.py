class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for a in text1:
            row, left = [0], 0
            for j, b in enumerate(text2):
                if a == b:
                    left = above[j] + 1
                elif above[j + 1] > left:
                    left = above[j + 1]
                row.append(left)
            above = row
        return above[-1]
