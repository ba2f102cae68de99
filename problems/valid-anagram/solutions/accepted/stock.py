class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        stock = [0] * 26
        for letter in s:
            stock[ord(letter) - ord("a")] += 1
        for letter in t:
            shelf = ord(letter) - ord("a")
            stock[shelf] -= 1
            if stock[shelf] < 0:
                return False
        return True
