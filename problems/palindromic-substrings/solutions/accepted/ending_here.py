class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        starts = []
        for j, letter in enumerate(s):
            # The empty stretch before j can grow too.
            starts.append(j)
            grown = [j]
            for i in starts:
                if i > 0 and s[i - 1] == letter:
                    grown.append(i - 1)
            count += len(grown)
            starts = grown
        return count
